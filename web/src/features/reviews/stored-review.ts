// What the analysis of a game has found so far, as it is kept with the game. See docs/formats.md.

import { select } from '@lingui/core/macro';
import * as v from 'valibot';
import { Glance, GradedMove, isGlanceOn, isStudyOn, Study } from '../../platform/engine/coach-values';
import { Size } from '../../platform/engine/values';
import { Collection } from '../../platform/storage/collection';
import { type Fault, Id } from '../../platform/storage/format';

const Review = v.object({
  ...Size.entries,
  id: Id,
  /** The moves that were analysed, as SGF. A game that has gone on since is analysed afresh. */
  game: v.string(),
  /** For the position after 0, 1, 2, ... moves; null until it has been looked at. */
  glances: v.array(v.nullable(Glance)),
  studies: v.array(Study),
  /** Black's lead at each position, corrected by the studies. Empty until the quick pass is done. */
  leads: v.array(v.number()),
  /** The numbers of the studied moves that are worth showing. */
  moments: v.array(v.number()),
  /** A stored review may lack these three. Black's chance of winning at each position. */
  wins: v.optional(v.array(v.number())),
  grades: v.optional(v.array(GradedMove)),
  /** The numbers of the studied moves that are worth praising. */
  goodMoves: v.optional(v.array(v.number())),
  isComplete: v.boolean(),
  /** Checked where it is used, in screens/study/guessing.ts. */
  guessing: v.optional(v.unknown()),
});
export type Review = v.InferOutput<typeof Review>;

function fitsItsBoard(review: Review): boolean {
  return (
    review.glances.every((glance: Glance | null): boolean => !glance || isGlanceOn(review, glance)) &&
    review.studies.every((study: Study): boolean => isStudyOn(review, study))
  );
}

export const reviews = new Collection<Review>({
  store: 'reviews',
  since: 1,
  isPartOfGame: true,
  version: 1,
  schema: v.pipe(Review, v.check(fitsItsBoard)),
  // A review of more moves goes with a game that has gone on.
  merge: (own: Review, restored: Review): Review => {
    const more = restored.glances.length - own.glances.length;
    return more > 0 || (more === 0 && restored.isComplete && !own.isComplete) ? restored : own;
  },
  setAsideWords: (fault: Fault): string =>
    select(fault, {
      newer: 'A stored review comes from a newer version of Ponnuki. It has been set aside and kept.',
      other: 'A stored review is damaged. It has been set aside and kept.',
    }),
});

export function momentsOf({ studies, moments }: Review): Study[] {
  return studies
    .filter(({ moveNumber }: Study): boolean => moments.includes(moveNumber))
    .sort((a: Study, b: Study): number => a.moveNumber - b.moveNumber);
}

export function goodMovesOf({ studies, goodMoves = [] }: Review): Study[] {
  return studies.filter(({ moveNumber }: Study): boolean => goodMoves.includes(moveNumber));
}

export function leadsOf({ glances, leads }: Review): (number | undefined)[] {
  return glances.map((glance: Glance | null, n: number): number | undefined => leads[n] ?? glance?.blackLead);
}
