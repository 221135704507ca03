// How each stored value joins the one on this device. Choices are replaced; progress only grows.

import { nextGame } from '../play/next-game';
import { settings } from '../settings/settings';
import { committed, type Database } from '../storage/database';
import type { StoredValue } from '../storage/stored-value';
import type { KeyedValue } from './checking';

interface Restorer {
  isSound(stored: KeyedValue['content']): boolean;
  restore(stored: KeyedValue['content']): Promise<void>;
}

function restorer<T>(value: StoredValue<T>, merge?: (own: T, restored: T) => T): [string, Restorer] {
  const { key, version, read } = value.format;
  return [
    key,
    {
      isSound: (stored: KeyedValue['content']): boolean =>
        stored.version <= version && read(stored.value) !== undefined,
      restore: (stored: KeyedValue['content']): Promise<void> => {
        const restored = read(stored.value) as T;
        return value.update((own: T): T => (merge ? merge(own, restored) : restored));
      },
    },
  ];
}

const RESTORERS = new Map([restorer(settings), restorer(nextGame)]);

/** A value that is not listed here is checked when it is first read. */
export function isSoundValue({ key, content }: KeyedValue): boolean {
  return RESTORERS.get(key)?.isSound(content) ?? true;
}

export function restoreValue(store: Database, { key, content }: KeyedValue): Promise<void> {
  const known = RESTORERS.get(key);
  if (known) return known.restore(content);
  const transaction = store.transaction('values', 'readwrite');
  return committed(transaction, async (): Promise<void> => {
    if ((await transaction.store.count(key)) === 0) await transaction.store.put(content, key);
  });
}
