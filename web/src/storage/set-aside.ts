import type { StoreValue } from 'idb';
import { showNotice } from '../shell/notices';
import { storageText } from '../text/storage';
import { committed, type Database, type Schema, type SetAside } from './database';
import { type Check, hasFields, isWhole } from './shape';

type Shelved = 'trees' | 'reviews' | 'puzzles';

/** Why an item would be set aside, should it fail its check. */
export function reasonToSetAside(stored: unknown, version: number): 'newer' | 'damaged' {
  return hasFields({ version: isWhole(version + 1, Number.MAX_VALUE) })(stored) ? 'newer' : 'damaged';
}

/** Keeps an item as it was found, and tells the player. The caller deletes the original in the same transaction. */
export async function setAside(
  keep: { add(item: SetAside): Promise<unknown> },
  item: SetAside & { store: keyof typeof storageText.items },
): Promise<void> {
  await keep.add(item);
  showNotice('setAside', storageText.setAside(storageText.items[item.store](item.key), item.reason));
}

/** The items of a store that pass `check`: all of them, or the one with this id. The rest are set aside. */
export function readSound<Name extends Shelved>(
  database: Database,
  store: Name,
  { version, check }: { version: number; check: Check },
  id?: string,
): Promise<StoreValue<Schema, Name>[]> {
  const transaction = database.transaction([store, 'setAside'], 'readwrite');
  return committed(transaction, async (): Promise<StoreValue<Schema, Name>[]> => {
    const sound: StoreValue<Schema, Name>[] = [];
    for await (const cursor of transaction
      .objectStore(store)
      .iterate(id === undefined ? null : IDBKeyRange.only(id))) {
      const content = cursor.value;
      if (check(content)) {
        sound.push(content);
      } else {
        const reason = reasonToSetAside(content, version);
        await setAside(transaction.objectStore('setAside'), {
          store,
          key: String(cursor.key),
          reason,
          content,
        });
        await cursor.delete();
      }
    }
    return sound;
  });
}
