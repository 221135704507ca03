import { type Remote, transfer, wrap } from 'comlink';
import { until } from '../browser/until';
import type { NetworkFile, NetworkName } from './network';
import type { Order, WorkerApi } from './worker';

/** A worker that the browser has killed says nothing, so a silence this long counts as a crash. */
const SILENCE_MS = 60_000;
/**
 * A search hears that it is cancelled within one run of the network. The judge and the solver cannot be
 * interrupted, and this is how long they may run on before starting afresh is the quicker way.
 */
const GRACE_MS = 1000;

/** One worker, as the page sees it, from its start to its end. */
export class EngineWorker {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly remote: Remote<WorkerApi> = wrap(this.worker);
  private readonly life = new AbortController();
  private readonly loads = new Map<NetworkName, Promise<boolean>>();
  private readonly loaded = new Set<NetworkName>();
  private readonly linked = new WeakSet<EngineWorker>();
  private orders = 0;

  /** `onCrash` is called if the worker fails of itself. */
  constructor(private readonly onCrash: () => void) {
    this.worker.addEventListener('error', (event: Event): void => {
      event.preventDefault();
      this.crash();
    });
  }

  get hasEnded(): boolean {
    return this.life.signal.aborted;
  }

  has(network: NetworkName): boolean {
    return !this.hasEnded && this.loaded.has(network);
  }

  /** False when the file is damaged. */
  load(network: NetworkFile, file: ArrayBuffer): Promise<boolean> {
    const load = async (): Promise<boolean> => {
      const isSound = await this.watch(this.remote.loadNetwork(network.name, file));
      if (isSound) this.loaded.add(network.name);
      else this.loads.delete(network.name);
      // Without storage, each visit downloads it.
      await (isSound ? network.store() : network.forget()).catch((): void => {});
      return isSound;
    };
    const loading = this.loads.get(network.name) ?? load();
    this.loads.set(network.name, loading);
    return loading;
  }

  /** Rejects at once when `signal` aborts, and the next call may follow straight away. */
  call(order: Omit<Order, 'id'>, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const id = ++this.orders;
    const answer = this.watch(this.remote.call({ ...order, id }));
    let grace: number | undefined;
    const cancel = (): void => {
      void this.remote.cancel(id);
      grace = window.setTimeout((): void => this.end(), GRACE_MS);
    };
    const settle = (): void => {
      clearTimeout(grace);
      signal.removeEventListener('abort', cancel);
    };
    signal.addEventListener('abort', cancel);
    answer.then(settle, settle);
    return until(answer, signal);
  }

  link(place: number, helper: EngineWorker): void {
    if (this.linked.has(helper)) return;
    this.linked.add(helper);
    const { port1, port2 } = new MessageChannel();
    void helper.remote.helpThrough(transfer(port1, [port1]));
    void this.remote.linkHelper(place, transfer(port2, [port2]));
  }

  end(): void {
    this.worker.terminate();
    this.life.abort();
  }

  private crash(): void {
    if (this.hasEnded) return;
    this.end();
    this.onCrash();
  }

  /** Rejects if the worker ends first. */
  private async watch<Reply>(work: Promise<Reply>): Promise<Reply> {
    const silence = window.setTimeout((): void => this.crash(), SILENCE_MS);
    try {
      return await until(work, this.life.signal);
    } catch (error: unknown) {
      this.crash();
      throw error;
    } finally {
      clearTimeout(silence);
    }
  }
}
