// How each stored value joins the one on this device. Choices are replaced; progress only grows.

import { addClear, type Clear } from '../campaign/engine';
import { clears } from '../campaign/progress';
import { type MatchedGame, MOST_GAMES, matchHistory } from '../match/history';
import { nextGame } from '../play/next-game';
import { type Kept, keptPremium } from '../premium/premium';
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

function joinClears(own: Clear[], restored: Clear[]): Clear[] {
  return restored.reduce((all: Clear[], clear: Clear): Clear[] => addClear({ clears: all, clear }), own);
}

/** The games on this device count as the later ones. */
function joinMatches(own: MatchedGame[], restored: MatchedGame[]): MatchedGame[] {
  const known = new Set(own.map(({ id }: MatchedGame): string => id));
  return [...restored.filter(({ id }: MatchedGame): boolean => !known.has(id)), ...own].slice(-MOST_GAMES);
}

/** The code is the player's, but the configuration is this host's. */
function joinPremium(own: Kept, restored: Kept): Kept {
  return { ...own, code: own.code || restored.code };
}

const RESTORERS = new Map([
  restorer(settings),
  restorer(nextGame),
  restorer(clears, joinClears),
  restorer(matchHistory, joinMatches),
  restorer(keptPremium, joinPremium),
]);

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
