// One queue of what is due: problems that were missed, and moments from the player's own games.

import { type Database, tryStorage } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';
import { triedProblems } from './stored-problems';
import { puzzles } from './stored-puzzles';

export interface DueItem {
  kind: 'problem' | 'moment';
  id: string;
  due: number;
}

async function readDue(store: Database): Promise<DueItem[]> {
  const items: DueItem[] = [];
  for (const [kind, collection] of [
    ['problem', triedProblems],
    ['moment', puzzles],
  ] as const) {
    const index = store.transaction(collection.store).store.index('due');
    let cursor = await index.openKeyCursor(IDBKeyRange.upperBound(Date.now()));
    for (; cursor; cursor = await cursor.continue())
      items.push({ kind, id: String(cursor.primaryKey), due: Number(cursor.key) });
  }
  return items.sort((one: DueItem, other: DueItem): number => one.due - other.due);
}

/** The longest due first. Empty when storage fails. */
export async function dueItems(): Promise<DueItem[]> {
  return (await tryStorage(readDue)) ?? [];
}

/** How many `#/problems` will set before any new problem. It loads no problem and starts no worker. */
export async function countDue(): Promise<number> {
  return (await dueItems()).length;
}

/** For a problem that no longer exists. Its tries are kept. */
export function leaveQueue(store: Database, id: string): Promise<void> {
  return triedProblems.edit(store, async (transaction: Writing): Promise<void> => {
    const tried = await triedProblems.find(transaction, id);
    if (tried) await triedProblems.put(transaction, { ...tried, due: null });
  });
}
