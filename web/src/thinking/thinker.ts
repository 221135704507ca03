import { type Remote, wrap } from 'comlink';
import { thinkingText } from '../text/thinking';
import { NetworkError, networkAtHand, networkFile, settleNetwork } from './network';
import type { WorkerApi } from './worker';

/**
 * `required` fails without the network; `wanted` tries to download it and does without if that fails;
 * `atHand` uses it only when that takes no download.
 */
export type NetworkNeed = 'required' | 'wanted' | 'atHand' | 'none';

export interface AskOptions {
  network: NetworkNeed;
  signal?: AbortSignal;
}

/** How long a cancelled call may run on before its worker is ended: about what a restart costs. */
const GRACE_MS = 150;
/** A worker that the browser has killed says nothing, so a silence this long counts as a crash. */
const SILENCE_MS = 60_000;
const ATTEMPTS = 3;

interface Running {
  worker: Worker;
  remote: Remote<WorkerApi>;
  hasNetwork: boolean;
  /** Aborts when the worker has ended, for whatever reason. */
  life: AbortController;
}

/** Rejects as soon as `signal` aborts, though the work goes on. */
function until<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve: (value: T) => void, reject: (reason: unknown) => void): void => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally((): void => signal.removeEventListener('abort', abort));
  });
}

async function networkFor(need: NetworkNeed): Promise<ArrayBuffer | undefined> {
  if (need === 'none') return undefined;
  if (need === 'atHand') return networkAtHand();
  return need === 'required' ? networkFile() : networkFile().catch((): undefined => undefined);
}

/** One worker, started on first need and again after a crash. Calls take turns. */
export class Thinker {
  private running: Running | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Makes a call that a file in src/wasm/thinking exposes. Every call is given a random `seed`. */
  async ask<Answer>(name: string, args: object, options: AskOptions): Promise<Answer> {
    const signal = options.signal ?? new AbortController().signal;
    const file = await until(networkFor(options.network), signal);
    const seeded = { seed: Math.floor(Math.random() * 2 ** 32), ...args };
    const job = async (running: Running): Promise<unknown> => {
      if (file && !running.hasNetwork) {
        const fault = await running.remote.loadNetwork(file);
        running.hasNetwork = fault === '';
        await settleNetwork(running.hasNetwork);
        if (fault && options.network === 'required') throw new NetworkError(thinkingText.damaged(fault));
      }
      return running.remote.call(name, seeded);
    };
    const turn = this.queue.then((): Promise<unknown> => this.persist(job, signal));
    this.queue = turn.catch((): void => {});
    return (await until(turn, signal)) as Answer;
  }

  /** Frees the worker's memory. The next call starts another. */
  stop(): void {
    if (this.running) this.end(this.running);
  }

  private async persist(job: (running: Running) => Promise<unknown>, signal: AbortSignal): Promise<unknown> {
    for (let attempt = 1; ; attempt++) {
      signal.throwIfAborted();
      this.running ??= this.start();
      const running = this.running;
      const endAfter = (ms: number): number => window.setTimeout((): void => this.end(running), ms);
      const timers = [endAfter(SILENCE_MS)];
      const cancel = (): number => timers.push(endAfter(GRACE_MS));
      signal.addEventListener('abort', cancel);
      try {
        return await until(job(running), running.life.signal);
      } catch (error: unknown) {
        if (error instanceof NetworkError) throw error;
        this.end(running);
        if (attempt === ATTEMPTS) throw error;
      } finally {
        timers.forEach(clearTimeout);
        signal.removeEventListener('abort', cancel);
      }
    }
  }

  private start(): Running {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const running = {
      worker,
      remote: wrap<WorkerApi>(worker),
      hasNetwork: false,
      life: new AbortController(),
    };
    worker.addEventListener('error', (event: Event): void => {
      event.preventDefault();
      this.end(running);
    });
    return running;
  }

  private end(running: Running): void {
    running.worker.terminate();
    running.life.abort(new Error(thinkingText.workerStopped));
    if (this.running === running) this.running = undefined;
  }
}

/** Serves whichever game is on screen. */
export const gameThinker = new Thinker();

/** A typed function for one call. */
export function thinkingCall<Args extends object, Answer>(
  name: string,
): (thinker: Thinker, args: Args, options: AskOptions) => Promise<Answer> {
  return (thinker: Thinker, args: Args, options: AskOptions): Promise<Answer> =>
    thinker.ask(name, args, options);
}

/** Why a call was rejected, as a sentence for the player. */
export function failureWords(error: unknown): string {
  if (error instanceof NetworkError) return error.message;
  return thinkingText.failed(error instanceof Error ? error.message : String(error));
}
