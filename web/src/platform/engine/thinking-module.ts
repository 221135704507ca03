import { type Remote, wrap } from 'comlink';
import type { GenericSchema } from 'valibot';
import { type Contract, readAnswer } from './binding';
import { forgetNetwork, networkAtHand, networkFile, storeNetwork } from './network';
import { ThinkingFailure } from './thinking-failure';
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
/** A crash may be chance, as when memory is short for a moment. Three in a row are not. */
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

function startThinkingWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}

/** One worker, started on first need and again after a crash. Calls take turns. */
export class Thinker {
  private running: Running | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly startWorker: () => Worker = startThinkingWorker) {}

  /** Every call is given a random `seed`. */
  async ask<Reply>(contract: Contract<Reply>, args: object, options: AskOptions): Promise<Reply> {
    const signal = options.signal ?? new AbortController().signal;
    const file = await until(networkFor(options.network), signal);
    const json = JSON.stringify({ seed: Math.floor(Math.random() * 2 ** 32), ...args });
    const job = async (running: Running): Promise<string> => {
      if (file && !running.hasNetwork) {
        running.hasNetwork = await running.remote.loadNetwork(file);
        // Without storage, each visit downloads it.
        await (running.hasNetwork ? storeNetwork() : forgetNetwork()).catch((): void => {});
        if (!running.hasNetwork && options.network === 'required')
          throw new ThinkingFailure({ code: 'damaged' });
      }
      return running.remote.call(contract.name, json);
    };
    const turn = this.queue.then((): Promise<string> => this.persist(job, signal));
    this.queue = turn.catch((): void => {});
    return readAnswer(contract, await until(turn, signal));
  }

  /** Frees the worker's memory. The next call starts another. */
  stop(): void {
    if (this.running) this.end(this.running);
  }

  private async persist(job: (running: Running) => Promise<string>, signal: AbortSignal): Promise<string> {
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
        if (error instanceof ThinkingFailure && error.trouble.code === 'damaged') throw error;
        this.end(running);
        if (attempt === ATTEMPTS) throw new ThinkingFailure({ code: 'workerStopped' });
      } finally {
        timers.forEach(clearTimeout);
        signal.removeEventListener('abort', cancel);
      }
    }
  }

  private start(): Running {
    const worker = this.startWorker();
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
    running.life.abort();
    if (this.running === running) this.running = undefined;
  }
}

/** Serves whichever game is on screen. */
export const gameThinker = new Thinker();

/** A call that a worker answers. */
export interface ThinkingCall<Args, Reply> {
  (thinker: Thinker, args: Args, options: AskOptions): Promise<Reply>;
  contract: Contract<Reply>;
}

/** Declares a call that a file in src/wasm/thinking exposes. */
export function thinkingCall<Args extends object, Reply>(
  name: string,
  reply: GenericSchema<unknown, Reply>,
): ThinkingCall<Args, Reply> {
  const contract: Contract<Reply> = { module: 'thinking', name, reply };
  const call = (thinker: Thinker, args: Args, options: AskOptions): Promise<Reply> =>
    thinker.ask(contract, args, options);
  return Object.assign(call, { contract });
}
