// Moments join the practice list, come back in it, and leave it.

import type { Database } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';
import { loadScheduler } from './scheduling';
import { isSameMoment, type Puzzle, puzzles } from './stored-puzzles';
import type { Try } from './tries';

async function findSame(transaction: Writing, puzzle: Puzzle): Promise<Puzzle | undefined> {
  const own = await puzzles.find(transaction, puzzle.id);
  return own && isSameMoment(own, puzzle) ? own : undefined;
}

/** One that is in the list already, or has been solved, stays as it is. */
export function addPuzzles(store: Database, added: readonly Puzzle[]): Promise<void> {
  return puzzles.edit(store, async (transaction: Writing): Promise<void> => {
    for (const puzzle of added)
      if (!(await findSame(transaction, puzzle))) await puzzles.put(transaction, puzzle);
  });
}

/** Takes it off the list for good if `due` is null, and else puts it back. */
export function schedule(store: Database, puzzle: Puzzle, due: number | null): Promise<true> {
  return puzzles.edit(store, async (transaction: Writing): Promise<true> => {
    await puzzles.put(transaction, { ...puzzle, due });
    return true;
  });
}

/** Says whether it will come back. One that has left the list stays off it. */
export async function noteTry(store: Database, puzzle: Puzzle, outcome: Try['outcome']): Promise<boolean> {
  const reschedule = await loadScheduler();
  return puzzles.edit(store, async (transaction: Writing): Promise<boolean> => {
    const own = (await findSame(transaction, puzzle)) ?? puzzle;
    if (own.due === null) return false;
    const tried = reschedule(own, outcome, Date.now());
    await puzzles.put(transaction, tried);
    return tried.due !== null;
  });
}
