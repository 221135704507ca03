import { signal } from '@preact/signals';
import { database } from '../storage/database';
import type { Kind } from '../storage/kind';
import { ThinkingFailure } from './thinking-failure';

/** The gzipped network behind a short header, which keeps hosts from unpacking it (cmake/network.cmake). */
const ADDRESS = 'network/b6c96.bin';
const HEADER_BYTES = 'Ponnuki network:'.length;
/** The key of the stored copy, which has no header. Version 0.1 stored the same bytes under it. */
const STORED_AS = 'network/b6c96.net';
/** A connection that is merely slow still delivers something in this time. */
const STALL_MS = 20_000;

export const networkKind: Kind = { store: 'files', since: 1, keys: {}, backup: 'downloadedAgain' };

/** Null unless a download is under way. `total` is 0 when the host does not give it. */
export const networkProgress = signal<{ loaded: number; total: number } | null>(null);

/** Whether the next visit will have the network without a download. Known once networkAtHand has looked. */
export const isNetworkStored = signal(false);

let held: ArrayBuffer | undefined;
let downloading: Promise<ArrayBuffer> | undefined;

/** The gzipped file, if having it takes no download. */
export async function networkAtHand(): Promise<ArrayBuffer | undefined> {
  if (held) return held;
  try {
    const stored = await (await database()).get('files', STORED_AS);
    isNetworkStored.value = stored instanceof ArrayBuffer;
    if (stored instanceof ArrayBuffer) held ??= stored;
  } catch {
    // Without storage, each visit downloads it.
  }
  return held;
}

/** The gzipped file. All callers share one download. */
export async function networkFile(): Promise<ArrayBuffer> {
  const file = await networkAtHand();
  if (file) return file;
  downloading ??= download().finally((): void => {
    downloading = undefined;
    networkProgress.value = null;
  });
  held = await downloading;
  return held;
}

/** For a file that the engine has read and found sound. Rejects when storage fails. */
export async function storeNetwork(): Promise<void> {
  if (!held || isNetworkStored.peek()) return;
  await (await database()).put('files', held, STORED_AS);
  isNetworkStored.value = true;
}

/** For a file that the engine has refused. */
export async function forgetNetwork(): Promise<void> {
  held = undefined;
  isNetworkStored.value = false;
  await (await database()).delete('files', STORED_AS);
}

async function download(): Promise<ArrayBuffer> {
  const stall = new AbortController();
  const watch = (): number => window.setTimeout((): void => stall.abort(), STALL_MS);
  let timer = watch();
  networkProgress.value = { loaded: 0, total: 0 };
  try {
    // Past the browser's cache, which could otherwise repeat a damaged copy for ever.
    const response = await fetch(ADDRESS, { signal: stall.signal, cache: 'no-store' });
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
