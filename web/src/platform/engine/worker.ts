// A worker of the pool. It keeps only what can be worked out again, so it can be stopped at any time.

import createSolving from '@wasm/solving.js';
import createThinking, { type ThinkingModule } from '@wasm/thinking.js';
import { expose, type Remote, wrap } from 'comlink';
import type { Module } from './binding';
import type { NetworkName } from './network';
import { type Helper, stepThrough } from './stepping';

export interface Order {
  id: number;
  module: 'thinking' | 'solving';
  name: string;
  json: string;
  network: NetworkName;
  /** The places in the pool of linked workers that have this network, and are to help. */
  helpers: number[];
}

let thinking: Promise<ThinkingModule> | undefined;
let solving: Promise<Module> | undefined;
let turns: Promise<unknown> = Promise.resolve();
const cancellers = new Map<number, AbortController>();
const links = new Map<number, Remote<typeof helping>>();

function thinkingModule(): Promise<ThinkingModule> {
  thinking ??= createThinking();
  return thinking;
}

const helping = {
  async runNetwork(network: NetworkName, inputs: Float32Array): Promise<Float32Array> {
    return (await thinkingModule()).runNetwork(network, inputs);
  },
};

async function carryOut(order: Order, signal: AbortSignal): Promise<string> {
  const { name, json, network } = order;
  if (signal.aborted) return '';
  if (order.module === 'solving') {
    solving ??= createSolving();
    return (await solving).call(name, json);
  }
  const module = await thinkingModule();
  if (!module.isLongCall(name)) return module.call(name, json);
  const helpers = order.helpers.flatMap((place: number): Helper[] => {
    const link = links.get(place);
    return link ? [(inputs: Float32Array): Promise<Float32Array> => link.runNetwork(network, inputs)] : [];
  });
  return stepThrough(new module.LongCall(name, json), helpers, signal);
}

const api = {
  /** Orders take turns. One that is cancelled gives an empty answer. */
  call(order: Order): Promise<string> {
    const canceller = new AbortController();
    cancellers.set(order.id, canceller);
    const turn = turns.then((): Promise<string> => carryOut(order, canceller.signal));
    const forget = (): boolean => cancellers.delete(order.id);
    turns = turn.then(forget, forget);
    return turn;
  },

  cancel(id: number): void {
    cancellers.get(id)?.abort();
  },

  /** False when the gzipped file is damaged. */
  async loadNetwork(name: NetworkName, file: ArrayBuffer): Promise<boolean> {
    const module = await thinkingModule();
    const unpacking = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
    const unpacked = await new Response(unpacking).arrayBuffer().catch((): undefined => undefined);
    return unpacked !== undefined && module.loadNetwork(name, unpacked) === '';
  },

  /** These two take the ends of one channel, which spares the leaves a trip through the page. */
  helpThrough(port: MessagePort): void {
    expose(helping, port);
  },
  linkHelper(place: number, port: MessagePort): void {
    links.set(place, wrap(port));
  },
};

export type WorkerApi = typeof api;

expose(api);
