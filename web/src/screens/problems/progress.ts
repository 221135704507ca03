// The player's results, and the rating that they come to.

import { courseProgress } from '../../features/course/progress';
import { loadScheduler } from '../../features/practice/scheduling';
import {
  firstTries,
  isSolved,
  type TriedProblem,
  triedProblems,
} from '../../features/practice/stored-problems';
import type { Try } from '../../features/practice/tries';
import { rateTries } from '../../platform/engine/choice-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';

export interface Progress {
  /** By id. */
  tried: ReadonlyMap<string, TriedProblem>;
  rating: number;
  /** The themes that a beginner has met in the course. Undefined for anyone else. */
  taught?: readonly string[];
}

/** From here on, a player has shown that they need not wait for the lessons. */
const BEYOND_THE_COURSE = 1000;

async function taughtTo(rating: number): Promise<string[] | undefined> {
  await courseProgress.load();
  if (courseProgress.value.place === null || rating >= BEYOND_THE_COURSE) return undefined;
  return (await import('../../features/course/course')).taughtThemes(courseProgress.value);
}

/** The rating is never stored, so that two devices' results join into one. */
export async function readProgress(): Promise<Progress> {
  const all =
    (await tryStorage((store: Database): Promise<TriedProblem[]> => triedProblems.getAll(store))) ?? [];
  const rating = (await rateTries({ tries: firstTries(all) })).at(-1) ?? 0;
  return {
    tried: new Map(all.map((each: TriedProblem): [string, TriedProblem] => [each.id, each])),
    rating,
    taught: await taughtTo(rating),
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
  return ids.filter((id: string): boolean => isSolved(tried.get(id))).length;
}

export function idInBook(book: string, number: number): string {
  return `${book}/${number}`;
}
