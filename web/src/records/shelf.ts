// The stores behind the list of games: records opened from files, and variations. See docs/formats.md.

import type { StoreNames } from 'idb';
import { committed, type Database, type Schema } from '../storage/database';
import { newGameKey } from '../storage/games';
import { readSound } from '../storage/set-aside';
import { hasFields, isId, isOneOf, isText } from '../storage/shape';
import type { ReadGame, RecordSummary } from './sgf';

const SHELF_VERSION = 1;

/** The list's line for a record that was opened here. The record itself is the tree with the same id. */
export interface ImportSummary extends RecordSummary {
  version: number;
  id: string;
  updated: number;
}

/** An opened record, or a game played here together with its variations. */
export interface StoredTree {
  version: number;
  id: string;
  sgf: string;
}

export const isTree = hasFields({ version: isOneOf(SHELF_VERSION), id: isId, sgf: isText });

export async function readTree(store: Database, id: string): Promise<StoredTree | undefined> {
  return (await readSound(store, 'trees', { version: SHELF_VERSION, check: isTree }, id))[0];
}

/** A file may give a name of any length, and every line of the list is read at once. */
const LONGEST_FIELD = 200;

export function importSummary(id: string, updated: number, summary: RecordSummary): ImportSummary {
  const short = { ...summary, version: SHELF_VERSION, id, updated };
  for (const field of ['black', 'white', 'title', 'date', 'result'] as const) {
    short[field] = short[field].slice(0, LONGEST_FIELD);
  }
  return short;
}

/** Stores all or none, so that the list shows them in this order. Gives their ids. */
export function addImports(store: Database, games: readonly ReadGame[]): Promise<string[]> {
  const transaction = store.transaction(['imports', 'trees'], 'readwrite');
  const now = Date.now();
  const add = async ({ sgf, summary }: ReadGame, index: number): Promise<string> => {
    const { id } = newGameKey();
    await Promise.all([
      transaction.objectStore('imports').put(importSummary(id, now - index, summary)),
      transaction.objectStore('trees').put({ version: SHELF_VERSION, id, sgf }),
    ]);
    return id;
  };
  return committed(transaction, (): Promise<string[]> => Promise.all(games.map(add)));
}

/** False, with nothing written, when the stored tree is no longer `seen` or its game is gone: another tab has been here. */
export function replaceTree(
  store: Database,
  id: string,
  seen: string | undefined,
  sgf: string,
): Promise<boolean> {
  const transaction = store.transaction(['trees', 'games', 'imports'], 'readwrite');
  return committed(transaction, async (): Promise<boolean> => {
    const trees = transaction.objectStore('trees');
    const listed =
      (await transaction.objectStore('games').count(id)) +
      (await transaction.objectStore('imports').count(id));
    if (listed === 0 || (await trees.get(id))?.sgf !== seen) return false;
    await trees.put({ version: SHELF_VERSION, id, sgf });
    return true;
  });
}

const PARTS = ['games', 'summaries', 'imports', 'trees', 'reviews'] as const satisfies StoreNames<Schema>[];
type Part = (typeof PARTS)[number];

/** All that was stored for one game. */
export type Removed = Map<Part, Schema[Part]['value']>;

export function removeGame(store: Database, id: string): Promise<Removed> {
  const transaction = store.transaction(PARTS, 'readwrite');
  return committed(transaction, async (): Promise<Removed> => {
    const removed: Removed = new Map();
    for (const part of PARTS) {
      const value = await transaction.objectStore(part).get(id);
      if (value) removed.set(part, value);
      await transaction.objectStore(part).delete(id);
    }
    return removed;
  });
}

/** Leaves alone whatever another tab has written under the id meanwhile. */
export function putBack(store: Database, removed: Removed): Promise<true> {
  const transaction = store.transaction(PARTS, 'readwrite');
  return committed(transaction, async (): Promise<true> => {
    for (const [part, value] of removed) {
      const target = transaction.objectStore(part);
      if ((await target.count(value.id)) === 0) await target.put(value);
    }
    return true;
  });
}
