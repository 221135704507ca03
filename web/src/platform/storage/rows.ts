import type { Database } from './database';
import type { Row } from './kind';

/** Few enough that a page of the largest reviews, at 100 kB each, is small beside a phone's memory. */
const PAGE_ROWS = 32;

/** The next rows after the key `after`, in the order of their keys. None at the end of the store. */
async function readPage(database: Database, name: string, after?: IDBValidKey): Promise<Row[]> {
  const { store } = database.transaction(name);
  const range = after === undefined ? null : IDBKeyRange.lowerBound(after, true);
  const [keys, values] = await Promise.all([
    store.getAllKeys(range, PAGE_ROWS),
    store.getAll(range, PAGE_ROWS),
  ]);
  return keys.map((key: IDBValidKey, index: number): Row => ({ key, value: values[index] }));
}

/** A whole store, a page at a time, so that memory does not grow with its size. */
export async function* pagesOf(store: Database, name: string): AsyncGenerator<Row[]> {
  let rows = await readPage(store, name);
  while (rows.length > 0) {
    yield rows;
    rows = await readPage(store, name, rows.at(-1)?.key);
  }
}
