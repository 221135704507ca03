import { signal } from '@preact/signals';
import { database } from '../storage/database';
import type { Kind } from '../storage/kind';
import { FIRST_PLAYER } from '../storage/roster';
import { ThinkingFailure } from './thinking-failure';

export type NetworkName = 'small' | 'large';

/** On the site a network is gzipped behind this header, which keeps hosts from unpacking it (cmake/network.cmake). */
const HEADER_BYTES = 'Ponnuki network:'.length;
/** A connection that is merely slow still delivers something in this time. */
const STALL_MS = 20_000;

export const networkKind: Kind = { store: 'files', since: 1, keys: {}, backup: 'downloadedAgain' };

/** Null unless a download is under way. `total` is 0 when the host does not give it. */
export const networkProgress = signal<{ loaded: number; total: number } | null>(null);

async function download(address: string): Promise<ArrayBuffer> {
  const stall = new AbortController();
  const watch = (): number => window.setTimeout((): void => stall.abort(), STALL_MS);
  let timer = watch();
  networkProgress.value = { loaded: 0, total: 0 };
  try {
    // Past the browser's cache, which could otherwise repeat a damaged copy for ever.
    const response = await fetch(address, { signal: stall.signal, cache: 'no-store' });
    if (!response.ok || !response.body)
      throw new ThinkingFailure({ code: 'httpStatus', status: response.status });
    const total = Number(response.headers.get('Content-Length'));
    let loaded = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk: Uint8Array, stream: TransformStreamDefaultController<Uint8Array>): void {
        clearTimeout(timer);
        timer = watch();
        loaded += chunk.length;
        networkProgress.value = { loaded, total };
        stream.enqueue(chunk);
      },
    });
    return (await new Response(response.body.pipeThrough(counter)).arrayBuffer()).slice(HEADER_BYTES);
  } catch (error: unknown) {
    if (error instanceof ThinkingFailure) throw error;
    throw new ThinkingFailure(
      stall.signal.aborted ? { code: 'stalled', seconds: STALL_MS / 1000 } : { code: 'unreachable' },
    );
  } finally {
    clearTimeout(timer);
  }
}

/** A gzipped network: downloaded once, and then kept. */
export class NetworkFile {
  /** Whether the next visit will have it without a download. Known once atHand has looked. */
  readonly isStored = signal(false);

  private held: ArrayBuffer | undefined;
  private downloading: Promise<ArrayBuffer> | undefined;
  /** Of the stored copy, which has no header. */
  private readonly key: string;

  constructor(
    readonly name: NetworkName,
    private readonly model: string,
  ) {
    this.key = `network/${model}.net`;
  }

  /** The file, if having it takes no download. */
  async atHand(): Promise<ArrayBuffer | undefined> {
    if (this.held) return this.held;
    try {
      const stored = await (await database(FIRST_PLAYER)).get('files', this.key);
      this.isStored.value = stored instanceof ArrayBuffer;
      if (stored instanceof ArrayBuffer) this.held ??= stored;
    } catch {
      // Without storage, each visit downloads it.
    }
    return this.held;
  }

  /** All callers share one download. */
  async bytes(): Promise<ArrayBuffer> {
    const file = await this.atHand();
    if (file) return file;
    this.downloading ??= download(`network/${this.model}.bin`).finally((): void => {
      this.downloading = undefined;
      networkProgress.value = null;
    });
    this.held = await this.downloading;
    return this.held;
  }

  /** For a file that the engine has read and found sound. Rejects when storage fails. */
  async store(): Promise<void> {
    if (!this.held || this.isStored.peek()) return;
    await (await database(FIRST_PLAYER)).put('files', this.held, this.key);
    this.isStored.value = true;
  }

  async forget(): Promise<void> {
    this.held = undefined;
    this.isStored.value = false;
    await (await database(FIRST_PLAYER)).delete('files', this.key);
  }
}

export const smallNetwork = new NetworkFile('small', 'b6c96');
/** Downloaded only when the player asks. Master, live analysis and reviews then use it. */
export const largeNetwork = new NetworkFile('large', 'b10c128');
