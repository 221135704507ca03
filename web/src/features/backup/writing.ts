// The store is read a row at a time, so memory holds only the file, and a large one only gzipped.

import { asFileName, dateCode } from '../../platform/browser/download';
import type { Database } from '../../platform/storage/database';
import { backedUpKinds, FORMAT, VERSION } from './format';

/** About 300 reviewed 19×19 games. Up to here a backup stays plain JSON, which any program can open. */
const MOST_PLAIN_CHARACTERS = 32 * 2 ** 20;

export interface BackupFile {
  name: string;
  content: Blob;
}

async function* backupText(
  store: Database,
  onProgress: (share: number) => void,
  player?: string,
): AsyncGenerator<string> {
  let total = 0;
  for (const kind of backedUpKinds()) total += await store.count(kind.store);
  let done = 0;
  yield `{"format":"${FORMAT}","version":${VERSION}`;
  if (player) yield `,"player":${JSON.stringify(player)}`;
  for (const { store: list, backup } of backedUpKinds()) {
    yield `,\n"${list}":[`;
    let separator = '\n';
    for (const key of await store.getAllKeys(list)) {
      const value = await store.get(list, key);
      onProgress(++done / total);
      if (value === undefined) continue;
      // The parser that reads this back would take a U+FEFF for a byte order mark, and drop it.
      yield separator +
        JSON.stringify(await backup.entryOf({ key, value }, store)).replaceAll('\ufeff', '\\ufeff');
      separator = ',\n';
    }
    yield ']';
  }
  yield '}\n';
}

function gzipped(start: string[], rest: AsyncGenerator<string>): Promise<Blob> {
  const encoder = new TextEncoder();
  const bytes = new ReadableStream<BufferSource>({
    async pull(stream: ReadableStreamDefaultController<BufferSource>): Promise<void> {
      const text = start.shift() ?? (await rest.next()).value;
      if (typeof text === 'string') stream.enqueue(encoder.encode(text));
      else stream.close();
    },
  });
  const headers = { 'Content-Type': 'application/gzip' };
  return new Response(bytes.pipeThrough(new CompressionStream('gzip')), { headers }).blob();
}

/** Everything that one player has stored. They have a name only on a shared device. */
export async function writeBackup(
  store: Database,
  onProgress: (share: number) => void,
  player?: string,
): Promise<BackupFile> {
  const name = `${['ponnuki-backup', dateCode(Date.now()), asFileName(player ?? '')].filter(Boolean).join('-')}.json`;
  const text = backupText(store, onProgress, player);
  const start: string[] = [];
  for (let length = 0; length <= MOST_PLAIN_CHARACTERS; ) {
    const next = await text.next();
    if (next.done) return { name, content: new Blob(start, { type: 'application/json' }) };
    start.push(next.value);
    length += next.value.length;
  }
  return { name: `${name}.gz`, content: await gzipped(start, text) };
}
