// How each problem has gone. See docs/formats.md.

import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import type { FirstTry } from '../../platform/engine/choice-calls';
import { whole } from '../../platform/engine/values';
import { Collection } from '../../platform/storage/collection';
import { mergeTries, Practised, type Try } from './tries';

const TriedProblem = v.object({
  /** The catalogue's id, or a book's id, a slash and the problem's number. */
  id: v.string(),
  /** The problem's, when it was first tried. A book's problem has none. */
  rating: v.nullable(whole(0, 10_000)),
  ...Practised.entries,
});
export type TriedProblem = v.InferOutput<typeof TriedProblem>;

export const triedProblems = new Collection<TriedProblem>({
  store: 'problems',
  since: 3,
  indexes: { due: 3 },
  // A book is deleted as a game is.
  isPartOfGame: true,
  version: 1,
  schema: TriedProblem,
  merge: mergeTries,
  setAsideWords: (): string => t`Your result in a problem cannot be read. It has been set aside and kept.`,
});

export function isSolved(tried?: TriedProblem): boolean {
  return (tried?.tries ?? []).some(({ outcome }: Try): boolean => outcome !== 'missed');
}

/** Of the problems that have a rating, oldest first. */
export function firstTries(all: readonly TriedProblem[]): (FirstTry & Try)[] {
  return all
    .flatMap(({ rating, tries: [first] }: TriedProblem): (FirstTry & Try)[] =>
      rating !== null && first ? [{ rating, ...first }] : [],
    )
    .sort((one: Try, other: Try): number => one.time - other.time);
}
