import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD } from './programs.ts';

/** One of the built WebAssembly modules, loaded into Node. */
export async function loadModule(file: string) {
  const { default: create } = await import(join(BUILD, `wasm/${file}.js`));
  return create({ wasmBinary: readFileSync(join(BUILD, `wasm/${file}.wasm`)) });
}

/** A function that makes the module's JSON calls, and throws on a failure. */
export function callsOf(module: { call(name: string, args: string): string }) {
  return (name: string, args: object = {}) => {
    const { value, failure } = JSON.parse(module.call(name, JSON.stringify(args)));
    if (failure) throw new Error(`${name}: ${JSON.stringify(failure)}`);
    return value;
  };
}
