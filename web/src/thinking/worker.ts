// Owns no game, so it can be stopped and started at any time.

import createModule from '@wasm/thinking.js';
import { expose } from 'comlink';
import { callModule } from '../engine/binding';

const loading = createModule();

const api = {
  async call(name: string, args: object): Promise<unknown> {
    return callModule(await loading, name, args);
  },

  /** Returns what is wrong with the gzipped file, or an empty string. */
  async loadNetwork(file: ArrayBuffer): Promise<string> {
    const module = await loading;
    const unpacking = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Response(unpacking).arrayBuffer().then(module.loadNetwork, (): string => 'it does not unpack');
  },
};

export type WorkerApi = typeof api;

expose(api);
