// How far one player has come, read from their database.

import { clears } from '../../features/campaign/progress';
import { lessonNamed } from '../../features/course/course';
import { courseProgress } from '../../features/course/progress';
import {
  firstTries,
  isSolved,
  type TriedProblem,
  triedProblems,
} from '../../features/practice/stored-problems';
import type { Try } from '../../features/practice/tries';
import { ratedGames } from '../../features/rating/history';
import { type Entry, readEntries } from '../../features/records/entries';
import { rateTries } from '../../platform/engine/choice-calls';
import { type Rating, ratePlayer } from '../../platform/engine/rank-calls';
import { database } from '../../platform/storage/database';
import type { Player } from '../../platform/storage/roster';

export interface Standing extends Player {
  /** Undefined until a game has counted. */
  rating?: Rating;
  lessons: number;
  levels: number;
  solved: number;
  problemRating?: number;
  /** Played here, to their end. */
  games: number;
  /** Of their latest move or problem. */
  lastPlayed?: number;
}

export async function readStanding(player: Player): Promise<Standing> {
  const store = await database(player.id);
  const rating = ratePlayer({ games: await ratedGames.within(store), now: Date.now() });
  const problems = await triedProblems.getAll(store);
  const tries = firstTries(problems);
  const games = (await readEntries(store)).filter(({ played }: Entry): boolean => played !== undefined);
  const times = [
    ...games.map(({ updated }: Entry): number => updated),
    ...problems.flatMap((tried: TriedProblem): number[] => tried.tries.map(({ time }: Try): number => time)),
  ];
  return {
    ...player,
    rating: rating.steps.length > 0 ? rating : undefined,
    lessons: (await courseProgress.within(store)).done.filter(lessonNamed).length,
    levels: (await clears.within(store)).length,
    solved: problems.filter(isSolved).length,
    problemRating: tries.length > 0 ? (await rateTries({ tries })).at(-1) : undefined,
    games: games.filter(({ played }: Entry): boolean => Boolean(played?.result)).length,
    lastPlayed: times.sort((one: number, other: number): number => one - other).at(-1),
  };
}
