import { signal } from '@preact/signals';
import { database } from '../storage/database';
import { thinkingText } from '../text/thinking';

const FILE = 'network/b6c96.net';
const STALL_MS = 20_000;

/** The network could not be had. The message gives the cause in the player's words. */
export class NetworkError extends Error {}

/** Null unless a download is under way. `total` is 0 when the host does not give it. */
export const networkProgress = signal<{ loaded: number; total: number } | null>(null);

let held: ArrayBuffer | undefined;
let isStored = false;
let downloading: Promise<ArrayBuffer> | undefined;

/** The gzipped file, if having it takes no download. */
export async function networkAtHand(): Promise<ArrayBuffer | undefined> {
  if (held) return held;
  try {
    const stored = await (await database()).get('files', FILE);
    isStored = stored !== undefined;
    held ??= stored;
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

/** Stores the file once the engine has read it, or forgets one that the engine has refused. */
export async function settleNetwork(isSound: boolean): Promise<void> {
  if (isSound && isStored) return;
  if (!isSound) held = undefined;
  isStored = isSound;
  try {
    const store = await database();
    await (held ? store.put('files', held, FILE) : store.delete('files', FILE));
  } catch {
    // As above.
  }
}

async function download(): Promise<ArrayBuffer> {
  const stall = new AbortController();
  const watch = (): number => window.setTimeout((): void => stall.abort(), STALL_MS);
  let timer = watch();
  networkProgress.value = { loaded: 0, total: 0 };
  try {
    // Past the browser's cache, which could otherwise repeat a damaged copy for ever.
    const response = await fetch(FILE, { signal: stall.signal, cache: 'no-store' });
    if (!response.ok || !response.body) throw new NetworkError(thinkingText.httpStatus(response.status));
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
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (error: unknown) {
    if (error instanceof NetworkError) throw error;
    throw new NetworkError(stall.signal.aborted ? thinkingText.stalled : thinkingText.unreachable);
  } finally {
    clearTimeout(timer);
  }
}
