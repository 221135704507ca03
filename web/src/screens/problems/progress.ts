// The player's results, and the rating that they come to.

import { loadScheduler } from '../../features/practice/scheduling';
import { type TriedProblem, triedProblems } from '../../features/practice/stored-problems';
import type { Try } from '../../features/practice/tries';
import { type FirstTry, rateTries } from '../../platform/engine/choice-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';

export interface Progress {
  /** By id. */
  tried: ReadonlyMap<string, TriedProblem>;
  rating: number;
}

/** The rating is never stored, so that two devices' results join into one. */
export async function readProgress(): Promise<Progress> {
  const all =
    (await tryStorage((store: Database): Promise<TriedProblem[]> => triedProblems.getAll(store))) ?? [];
  const tries = all
    .flatMap(({ rating, tries: [first] }: TriedProblem): (FirstTry & Try)[] =>
      rating !== null && first ? [{ rating, ...first }] : [],
    )
    .sort((one: Try, other: Try): number => one.time - other.time);
  return {
    tried: new Map(all.map((each: TriedProblem): [string, TriedProblem] => [each.id, each])),
    rating: await rateTries({ tries }),
  };
}

/** Gives when the problem will come back, if it will. */
export async function recordTry(
  { id, rating }: Pick<TriedProblem, 'id' | 'rating'>,
  outcome: Try['outcome'],
): Promise<number | null> {
  const reschedule = await loadScheduler();
  const due = await tryStorage(
    (store: Database): Promise<number | null> =>
      triedProblems.edit(store, async (transaction: Writing): Promise<number | null> => {
        const own = (await triedProblems.find(transaction, id)) ?? { id, rating, tries: [], due: null };
        const tried = reschedule(own, outcome, Date.now());
        await triedProblems.put(transaction, tried);
        return tried.due;
      }),
  );
  return due ?? null;
}

export function countSolved(ids: readonly string[], { tried }: Progress): number {
  return ids.filter((id: string): boolean =>
    (tried.get(id)?.tries ?? []).some(({ outcome }: Try): boolean => outcome !== 'missed'),
  ).length;
}

export function idInBook(book: string, number: number): string {
  return `${book}/${number}`;
}
