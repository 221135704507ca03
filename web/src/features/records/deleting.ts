// Deleting a game takes with it every row that is declared to be a part of one.

import { type Database, kinds, write } from '../../platform/storage/database';
import type { Kind, Row, Writing } from '../../platform/storage/kind';

/** All that was stored for one game. */
export type Removed = (Row & { store: string })[];

function partStores(): string[] {
  return kinds().flatMap(({ store, isPartOfGame }: Kind): string[] => (isPartOfGame ? [store] : []));
}

export function removeGame(database: Database, id: string): Promise<Removed> {
  // "0" is the character after the slash.
  const ranges = [IDBKeyRange.only(id), IDBKeyRange.bound(`${id}/`, `${id}0`, false, true)];
  return write(database, partStores(), async (transaction: Writing): Promise<Removed> => {
    const removed: Removed = [];
    for (const store of partStores()) {
      for (const range of ranges) {
        for await (const cursor of transaction.objectStore(store).iterate(range)) {
          removed.push({ store, key: cursor.key, value: cursor.value });
          await cursor.delete();
        }
      }
    }
    return removed;
  });
}

/** Leaves alone whatever another tab has written under the id meanwhile. */
export function putBack(database: Database, removed: Removed): Promise<true> {
  return write(database, partStores(), async (transaction: Writing): Promise<true> => {
    for (const { store, key, value } of removed) {
      const target = transaction.objectStore(store);
      if ((await target.count(key)) === 0) await target.put(value);
    }
    return true;
  });
}
