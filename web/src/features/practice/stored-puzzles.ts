// The practice list: moments from the player's games. See docs/formats.md.

import { select } from '@lingui/core/macro';
import * as v from 'valibot';
import { isAccepted } from '../../platform/engine/binding';
import { isStudyOn, Study } from '../../platform/engine/coach-values';
import { showBoard } from '../../platform/engine/position-calls';
import { Position } from '../../platform/engine/values';
import { Collection } from '../../platform/storage/collection';
import type { Database } from '../../platform/storage/database';
import type { Fault } from '../../platform/storage/format';
import { mergeTries, Practised } from './tries';

/** Enough for one sitting; the rest move up as these are solved. */
const MOST_SHOWN = 24;

const Puzzle = v.object({
  /** The game's id, a slash, and the move's number. */
  id: v.string(),
  /** Before the mistake. */
  position: Position,
  study: Study,
  // Once it is learnt or removed, `due` is null: it is kept so that nothing brings it back.
  ...Practised.entries,
});
export type Puzzle = v.InferOutput<typeof Puzzle>;

function isPlayable({ position, study }: Puzzle): boolean {
  return isStudyOn(position, study) && isAccepted((): unknown => showBoard({ position }));
}

/** A game that was taken back and played on may have another mistake under the same number. */
export function isSameMoment(one: Puzzle, other: Puzzle): boolean {
  return (
    JSON.stringify([one.position, one.study.played]) === JSON.stringify([other.position, other.study.played])
  );
}

export const puzzles = new Collection<Puzzle>({
  store: 'puzzles',
  since: 1,
  indexes: { due: 2 },
  isPartOfGame: true,
  version: 3,
  // Version 2 only allows `due` to be null, and version 3 adds `tries`.
  migrations: { 1: (old: unknown): unknown => old, 2: (old: unknown): unknown => old },
  schema: v.pipe(Puzzle, v.check(isPlayable)),
  merge: (own: Puzzle, restored: Puzzle): Puzzle => {
    if (own.due === null || !isSameMoment(own, restored)) return own;
    return restored.due === null ? restored : mergeTries(own, restored);
  },
  setAsideWords: (fault: Fault): string =>
    select(fault, {
      newer:
        'A moment in the practice list comes from a newer version of Ponnuki. It has been set aside and kept.',
      other: 'A moment in the practice list is damaged. It has been set aside and kept.',
    }),
});

export function puzzleOf(gameId: string, position: Position, study: Study): Puzzle {
  return { id: `${gameId}/${study.moveNumber}`, position, study, tries: [], due: Date.now() };
}

export interface Waiting {
  /** The longest due first. */
  items: Puzzle[];
  count: number;
}

export function readWaiting(store: Database): Promise<Waiting> {
  return puzzles.firstBy(store, 'due', MOST_SHOWN);
}
