import type { SgfModule } from '@wasm/sgf.js';
import type { GenericSchema } from 'valibot';
import { type Call, directCall } from './binding';

let module: SgfModule;

/** Loads the module that reads and writes records. It must be done before any of its calls. */
export async function loadSgf(): Promise<SgfModule> {
  if (module) return module;
  const created = await (await import('@wasm/sgf.js')).default();
  module ??= created;
  return module;
}

/** Declares a call that a file in src/wasm/sgf exposes. */
export function sgfCall<Args, Reply>(name: string, reply: GenericSchema<unknown, Reply>): Call<Args, Reply> {
  return directCall({ module: 'sgf', name, reply }, (): SgfModule => module);
}
