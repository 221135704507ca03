import type { GenericSchema } from 'valibot';
import { type Call, directCall, type Module } from './binding';

let module: Module;

/** The small module that keeps the game. The page starts once it has been handed over. */
export function installGameModule(loaded: Module): void {
  module = loaded;
}

/** Declares a call that a file in src/wasm/game exposes. */
export function gameCall<Args, Reply>(name: string, reply: GenericSchema<unknown, Reply>): Call<Args, Reply> {
  return directCall({ module: 'game', name, reply }, (): Module => module);
}
