// How far "Guess the next move" has got in a game. It is stored with the game's review.

import * as v from 'valibot';
import type { Review } from '../../features/reviews/stored-review';
import { Colour, whole } from '../../platform/engine/values';

const Tally = v.object({ guesses: whole(0), matches: whole(0), pointsLost: v.number() });
export type Tally = v.InferOutput<typeof Tally>;

export const NO_GUESSES: Tally = { guesses: 0, matches: 0, pointsLost: 0 };

const Guessing = v.object({
  ...Tally.entries,
  side: v.union([Colour, v.literal('both')]),
  /** To the position after the latest guess, as `Walk` gives it. Null when nothing was left to guess. */
  path: v.nullable(v.array(whole(0))),
});
export type Guessing = v.InferOutput<typeof Guessing>;

/** A score that cannot be read starts afresh, and spoils no review. */
export function guessingOf({ guessing }: Review): Guessing {
  return v.is(Guessing, guessing) ? guessing : { ...NO_GUESSES, side: 'both', path: null };
}
