import createModule from '@wasm/game.js';
import { callModule, type Module } from './binding';

let core: Module;

/** Loads the small module that keeps the game. The page starts once this is done. */
export async function loadCore(): Promise<void> {
  core = await createModule();
}

/** A typed function for a call that a file in src/wasm/game exposes. */
export function coreCall<Args extends object, Answer>(name: string): (args: Args) => Answer {
  return (args: Args): Answer => callModule(core, name, args);
}
