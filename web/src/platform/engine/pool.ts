// The workers that do all thinking and solving. The first, the lead, keeps the trees of bots and of live
// analysis. The others evaluate leaves for it, and take a share of a review.

import { until } from '../browser/until';
import { EngineWorker } from './engine-worker';
import { largeNetwork, type NetworkFile, smallNetwork } from './network';
import { ThinkingFailure } from './thinking-failure';
import type { Order } from './worker';

/**
 * `required` fails without the network; `wanted` tries to download it and does without if that fails;
 * `atHand` uses it only when that takes no download.
 */
export type NetworkNeed = 'required' | 'wanted' | 'atHand' | 'none';

export interface AskOptions {
  network: NetworkNeed;
  /** By default the large network for a call on `all` workers, if the player has it, and else the small. */
  file?: NetworkFile;
  /** Loads the large network beside the small one, if the player has it. */
  secondOpinion?: boolean;
  /** `any` is the least busy, and `all` is the lead with the others as its helpers. By default the lead. */
  workers?: 'any' | 'all';
  signal?: AbortSignal;
}

/** Each worker holds its own copy of the network, and the lead could not keep many more supplied. */
const MOST_WORKERS = 6;
/** A crash may be chance, as when memory is short for a moment. Three in a row are not. */
const ATTEMPTS = 3;
/** With no call for this long, the memory of all workers but the lead is given back. */
const IDLE_MS = 120_000;
const LEAD = 0;

/** Leaves a core for the page where there is one to spare, and takes one worker for each GB of memory. */
function workersToSpare(): number {
  const { hardwareConcurrency: cores = 2, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return Math.max(1, Math.min(cores > 2 ? cores - 1 : cores, Math.floor(deviceMemory), MOST_WORKERS));
}

async function networkFor({ network, file, workers }: AskOptions): Promise<NetworkFile> {
  if (file) return file;
  return network !== 'none' && workers === 'all' && (await largeNetwork.atHand())
    ? largeNetwork
    : smallNetwork;
}

async function bytesOf(network: NetworkFile, need: NetworkNeed): Promise<ArrayBuffer | undefined> {
  if (need === 'none') return undefined;
  if (need === 'atHand') return network.atHand();
  return need === 'required' ? network.bytes() : network.bytes().catch((): undefined => undefined);
}

/** False when the player does not have it, or it is damaged. */
async function loadLargeNetwork(worker: EngineWorker): Promise<boolean> {
  const bytes = await largeNetwork.atHand();
  return bytes !== undefined && worker.load(largeNetwork, bytes);
}

/** A place in the pool. Its worker starts on first need, and again after it has ended. */
interface Seat {
  worker?: EngineWorker;
  turns: Promise<unknown>;
  waiting: number;
}

class Pool {
  private most: number | undefined;
  private readonly seats: Seat[] = [];
  private idleTimer: number | undefined;

  /** How many calls can run at once. */
  get size(): number {
    this.most ??= workersToSpare();
    return this.most;
  }

  /**
   * The answer as JSON. The call is given a random `seed`, the name of its `network`, and whether the large one is
   * there for a `secondOpinion`.
   */
  async ask(call: Pick<Order, 'module' | 'name'>, args: object, options: AskOptions): Promise<string> {
    const signal = options.signal ?? new AbortController().signal;
    const network = await networkFor(options);
    const bytes = await until(bytesOf(network, options.network), signal);
    const seed = Math.floor(Math.random() * 2 ** 32);
    const job = async (worker: EngineWorker): Promise<string> => {
      const isSound = bytes !== undefined && (await until(worker.load(network, bytes), signal));
      if (!isSound && options.network === 'required') throw new ThinkingFailure({ code: 'damaged' });
      const secondOpinion = options.secondOpinion && (await until(loadLargeNetwork(worker), signal));
      const json = JSON.stringify({ seed, network: network.name, secondOpinion, ...args });
      const helpers = isSound && options.workers === 'all' ? this.recruit(worker, network, bytes) : [];
      return worker.call(
        { module: call.module, name: call.name, json, network: network.name, helpers },
        signal,
      );
    };
    return until(this.takeTurn(this.placeFor(call.module, options), job, signal), signal);
  }

  private placeFor(module: Order['module'], { workers }: AskOptions): number {
    // A solver that is cancelled may have to be ended, which should not cost the lead its network and trees.
    if (module === 'solving') return Math.min(LEAD + 1, this.size - 1);
    if (workers !== 'any') return LEAD;
    const waiting = Array.from(
      { length: this.size },
      (_: unknown, at: number): number => this.seat(at).waiting,
    );
    return waiting.indexOf(Math.min(...waiting));
  }

  private takeTurn(
    place: number,
    job: (worker: EngineWorker) => Promise<string>,
    signal: AbortSignal,
  ): Promise<string> {
    const persist = async (): Promise<string> => {
      for (let attempt = 1; ; attempt++) {
        signal.throwIfAborted();
        try {
          return await job(this.worker(Math.min(place, this.size - 1)));
        } catch (error: unknown) {
          if (signal.aborted || error instanceof ThinkingFailure) throw error;
          if (attempt === ATTEMPTS) throw new ThinkingFailure({ code: 'workerStopped' });
        }
      }
    };
    const seat = this.seat(place);
    seat.waiting++;
    const turn = seat.turns.then(persist).finally((): void => {
      seat.waiting--;
      clearTimeout(this.idleTimer);
      this.idleTimer = window.setTimeout((): void => this.endIdleFrom(LEAD + 1), IDLE_MS);
    });
    seat.turns = turn.catch((): void => {});
    return turn;
  }

  /** The places of the workers that can help now. The rest get ready for a later call. */
  private recruit(lead: EngineWorker, network: NetworkFile, bytes: ArrayBuffer): number[] {
    const ready: number[] = [];
    for (let place = LEAD + 1; place < this.size; place++) {
      const helper = this.worker(place);
      lead.link(place, helper);
      if (helper.has(network.name)) ready.push(place);
      else helper.load(network, bytes).catch((): void => {});
    }
    return ready;
  }

  private seat(place: number): Seat {
    this.seats[place] ??= { turns: Promise.resolve(), waiting: 0 };
    return this.seats[place];
  }

  private worker(place: number): EngineWorker {
    const seat = this.seat(place);
    if (!seat.worker || seat.worker.hasEnded) seat.worker = new EngineWorker((): void => this.shrink());
    return seat.worker;
  }

  /** No browser says that memory is short until a worker fails, so each crash costs the pool a worker. */
  private shrink(): void {
    this.most = Math.max(1, this.size - 1);
    this.endIdleFrom(this.most);
  }

  private endIdleFrom(place: number): void {
    for (const seat of this.seats.slice(place)) {
      if (seat?.waiting === 0) seat.worker?.end();
    }
  }
}

export const pool = new Pool();
