// A backup may be far larger than memory, so it is parsed as a stream, and once for each pass.

import { JSONParser, type ParsedElementInfo, type ParsedTokenInfo, TokenType } from '@streamparser/json';
import { type BackedUpKind, backedUpKinds, FORMAT, VERSION } from './format';

export type BackupFault = 'unreadable' | 'notBackup' | 'cutShort' | 'newer' | 'incomplete';

export interface Entry {
  list: string;
  content: unknown;
}

/** More than the largest record, of 32 MiB, with every character escaped. It bounds memory whatever the file holds. */
const MOST_ENTRY_BYTES = 256 * 2 ** 20;
/** How much of the file is taken at a time. Gzip may make that a thousand times more, so it is small. */
const SLICE_BYTES = 2 ** 16;

/** The parser keeps nothing that it has handed over, and builds a long string in large pieces. */
const FRUGAL = { keepStack: false, stringBufferSize: 2 ** 16 };

async function isGzipped(file: Blob): Promise<boolean> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  return first === 0x1f && second === 0x8b;
}

async function* bytesOf(file: Blob, onProgress: (share: number) => void): AsyncGenerator<Uint8Array> {
  let read = 0;
  const slices = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk: Uint8Array<ArrayBuffer>, stream: TransformStreamDefaultController): void {
      for (let start = 0; start < chunk.length; start += SLICE_BYTES)
        stream.enqueue(chunk.subarray(start, start + SLICE_BYTES));
      read += chunk.length;
      onProgress(read / file.size);
    },
  });
  const isPacked = await isGzipped(file);
  const sliced = file.stream().pipeThrough(slices);
  const reader = (isPacked ? sliced.pipeThrough(new DecompressionStream('gzip')) : sliced).getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch((): void => {});
  }
}

/** Whether a file that someone has tried to open as a game is a backup. */
export async function startsLikeBackup(file: Blob): Promise<boolean> {
  try {
    for await (const bytes of bytesOf(file, (): void => {})) {
      return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(new TextDecoder().decode(bytes));
    }
  } catch {
    // Then it is not one that could be restored either.
  }
  return false;
}

export interface Survey {
  /** In the file's order. */
  lists: string[];
  /** Empty unless it was made on a shared device. */
  player: string;
}

/** Reads the whole file and keeps none of it. */
export async function surveyBackup(
  file: Blob,
  onProgress: (share: number) => void,
): Promise<Survey | BackupFault> {
  const head = new Map<unknown, unknown>();
  const lists: string[] = [];
  let depth = 0;
  let lastName = '';
  let entryBytes = 0;
  const parser = new JSONParser({ ...FRUGAL, paths: ['$.format', '$.version', '$.player'] });
  parser.onValue = ({ key, value }: ParsedElementInfo): void => void head.set(key, value);
  parser.onToken = ({ token, value }: ParsedTokenInfo): void => {
    if (depth <= 2) entryBytes = 0;
    if (depth === 1 && token === TokenType.STRING) lastName = String(value);
    if (depth === 1 && token === TokenType.LEFT_BRACKET) lists.push(lastName);
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
  };
  const isOurs = (): boolean => head.get('format') === FORMAT && Number.isInteger(head.get('version'));
  const isNewer = (): boolean => isOurs() && Number(head.get('version')) > VERSION;
  try {
    for await (const bytes of bytesOf(file, onProgress)) {
      entryBytes += bytes.length;
      parser.write(bytes);
      if (isNewer() || entryBytes > MOST_ENTRY_BYTES) break;
    }
  } catch (error: unknown) {
    if (error instanceof DOMException) return 'unreadable';
    return isNewer() ? 'newer' : head.get('format') === FORMAT ? 'cutShort' : 'notBackup';
  }
  if (isNewer()) return 'newer';
  if (!parser.isEnded && head.get('format') === FORMAT) return 'cutShort';
  if (!isOurs()) return 'notBackup';
  // Every backup has the lists of the first database; a later kind's is missing from an older file.
  const isWhole = backedUpKinds().every(
    ({ store, since }: BackedUpKind): boolean => since > 1 || lists.includes(store),
  );
  const player = head.get('player');
  return isWhole ? { lists, player: typeof player === 'string' ? player : '' } : 'incomplete';
}

/** Enough for one transaction: its cost is shared by many entries, and the page is never held up for long. */
const BATCH_BYTES = 2 ** 19;

/** The entries of these lists, a batch at a time, from a file that surveyBackup has passed. */
export async function* entriesOf(
  file: Blob,
  lists: readonly string[],
  onProgress: (share: number) => void,
): AsyncGenerator<Entry[]> {
  const batch: Entry[] = [];
  const parser = new JSONParser({ ...FRUGAL, paths: ['$.*.*'] });
  parser.onValue = ({ value, stack }: ParsedElementInfo): void => {
    const list = String(stack.at(-1)?.key);
    if (lists.includes(list)) batch.push({ list, content: value });
  };
  let batchBytes = 0;
  for await (const bytes of bytesOf(file, onProgress)) {
    parser.write(bytes);
    batchBytes += bytes.length;
    if (batchBytes < BATCH_BYTES) continue;
    batchBytes = 0;
    yield batch.splice(0);
  }
  yield batch;
}
