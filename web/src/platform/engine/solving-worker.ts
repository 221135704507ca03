// Keeps only proofs that can be made again, so it can be stopped and started at any time.

import createModule from '@wasm/solving.js';
import { expose } from 'comlink';

const loading = createModule();

expose({
  async call(name: string, json: string): Promise<string> {
    return (await loading).call(name, json);
  },
});
