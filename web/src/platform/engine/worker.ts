// Owns no game, so it can be stopped and started at any time.

import createModule from '@wasm/thinking.js';
import { expose } from 'comlink';

const loading = createModule();

const api = {
  async call(name: string, json: string): Promise<string> {
    return (await loading).call(name, json);
  },

  /** False when the gzipped file is damaged. */
  async loadNetwork(file: ArrayBuffer): Promise<boolean> {
    const module = await loading;
    const unpacking = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
    const unpacked = await new Response(unpacking).arrayBuffer().catch((): undefined => undefined);
    return unpacked !== undefined && module.loadNetwork(unpacked) === '';
  },
};

export type WorkerApi = typeof api;

expose(api);
