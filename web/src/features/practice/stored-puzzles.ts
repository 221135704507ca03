// The practice list: moments from the player's games. See docs/formats.md.

import { select } from '@lingui/core/macro';
import * as v from 'valibot';
import { isAccepted } from '../../platform/engine/binding';
import { isStudyOn, Study } from '../../platform/engine/coach-values';
import { showBoard } from '../../platform/engine/position-calls';
import { Position } from '../../platform/engine/values';
import { Collection } from '../../platform/storage/collection';
import type { Database } from '../../platform/storage/database';
import { type Fault, Time } from '../../platform/storage/format';
import type { Writing } from '../../platform/storage/kind';

/** Long enough for the answer to be worked out again and not just remembered, and short of a full day. */
const REST_MS = 20 * 60 * 60 * 1000;
/** Enough for one sitting; the rest move up as these are solved. */
const MOST_SHOWN = 24;

const Puzzle = v.object({
  /** The game's id, a slash, and the move's number. */
  id: v.string(),
  /** Before the mistake. */
  position: Position,
  study: Study,
  /** When it next comes up. Null once it is solved or removed: it is kept so that nothing brings it back. */
  due: v.nullable(Time),
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

function isPlayable({ position, study }: Puzzle): boolean {
  return isStudyOn(position, study) && isAccepted((): unknown => showBoard({ position }));
}

/** A game that was taken back and played on may have another mistake under the same number. */
function isSameMoment(one: Puzzle, other: Puzzle): boolean {
  return (
    JSON.stringify([one.position, one.study.played]) === JSON.stringify([other.position, other.study.played])
  );
}

export const puzzles = new Collection<Puzzle>({
  store: 'puzzles',
  since: 1,
  indexes: { due: 2 },
  isPartOfGame: true,
  version: 2,
  // Version 2 only allows `due` to be null.
  migrations: { 1: (old: unknown): unknown => old },
  schema: v.pipe(Puzzle, v.check(isPlayable)),
  merge: (own: Puzzle, restored: Puzzle): Puzzle =>
    own.due !== null && restored.due === null && isSameMoment(own, restored) ? restored : own,
  setAsideWords: (fault: Fault): string =>
    select(fault, {
      newer:
        'A moment in the practice list comes from a newer version of Ponnuki. It has been set aside and kept.',
      other: 'A moment in the practice list is damaged. It has been set aside and kept.',
    }),
});

export function puzzleOf(gameId: string, position: Position, study: Study): Puzzle {
  return { id: `${gameId}/${study.moveNumber}`, position, study, due: Date.now() };
}

export interface Waiting {
  /** The longest due first. */
  items: Puzzle[];
  count: number;
}

export function readWaiting(store: Database): Promise<Waiting> {
  return puzzles.firstBy(store, 'due', MOST_SHOWN);
}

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

/** A missed puzzle comes back later, unless it has been solved before. Says whether it will. */
export function noteMiss(store: Database, puzzle: Puzzle): Promise<boolean> {
  return puzzles.edit(store, async (transaction: Writing): Promise<boolean> => {
    if ((await findSame(transaction, puzzle))?.due === null) return false;
    await puzzles.put(transaction, { ...puzzle, due: Date.now() + REST_MS });
    return true;
  });
}
