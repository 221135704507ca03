// What the player's latest reviewed games have in common.

import type { KnownCause } from '../../features/coach/remedies';
import { type Entry, readEntries } from '../../features/records/entries';
import { namedColours } from '../../features/records/own-names';
import { momentsOf, type Review, reviews } from '../../features/reviews/stored-review';
import { type GradedMove, STAGES, type Stage, type Study } from '../../platform/engine/coach-values';
import { COLOURS, type Colour } from '../../platform/engine/values';
import type { Database } from '../../platform/storage/database';

/** Few enough to describe how the player plays now. */
const LATEST_GAMES = 30;
const COSTLIEST_CAUSES = 3;

interface OwnGame {
  review: Review;
  colour: Colour;
}

export interface StageLoss {
  stage: Stage;
  moves: number;
  pointsLost: number;
}

export interface Habit {
  cause: KnownCause;
  times: number;
  pointsLost: number;
  /** The id of the latest game that has it. */
  game: string;
}

export interface Habits {
  games: number;
  /** The player's games among the latest that have no whole review. */
  unreviewed: string[];
  stages: StageLoss[];
  causes: Habit[];
}

/** Undefined unless one side alone is the player: two people on one device are not told apart. */
function ownColour(entry: Entry): Colour | undefined {
  const { played } = entry;
  const own = played
    ? COLOURS.filter((colour: Colour): boolean => !played.bots[colour])
    : namedColours(entry);
  return own.length === 1 && (!played || played.result) ? own[0] : undefined;
}

function stageLosses(games: readonly OwnGame[]): StageLoss[] {
  const moves = games.flatMap(({ review, colour }: OwnGame): GradedMove[] =>
    (review.grades ?? []).filter((move: GradedMove): boolean => move.colour === colour),
  );
  return STAGES.map((stage: Stage): StageLoss => {
    const own = moves.filter((move: GradedMove): boolean => move.stage === stage);
    const pointsLost = own.reduce((sum: number, move: GradedMove): number => sum + move.pointsLost, 0);
    return { stage, moves: own.length, pointsLost };
  }).filter(({ moves: count }: StageLoss): boolean => count > 0);
}

function costliestCauses(games: readonly OwnGame[]): Habit[] {
  const habits = new Map<KnownCause, Habit>();
  for (const { review, colour } of games) {
    const own = momentsOf(review).filter(({ played }: Study): boolean => played.colour === colour);
    for (const {
      finding: { cause },
      pointsLost,
    } of own) {
      if (cause === 'unknown') continue;
      const old = habits.get(cause) ?? { cause, times: 0, pointsLost: 0, game: review.id };
      habits.set(cause, { ...old, times: old.times + 1, pointsLost: old.pointsLost + pointsLost });
    }
  }
  return [...habits.values()]
    .sort((one: Habit, other: Habit): number => other.pointsLost - one.pointsLost)
    .slice(0, COSTLIEST_CAUSES);
}

/** Load `ownNames` first. */
export async function readHabits(store: Database): Promise<Habits> {
  const entries = (await readEntries(store)).sort(
    (one: Entry, other: Entry): number => other.updated - one.updated,
  );
  const stored = new Set(await store.getAllKeys(reviews.store));
  const games: OwnGame[] = [];
  const unreviewed: string[] = [];
  for (const entry of entries) {
    const colour = ownColour(entry);
    if (!colour || entry.moves === 0) continue;
    const review = stored.has(entry.id) ? await reviews.get(store, entry.id) : undefined;
    if (review?.isComplete) games.push({ review, colour });
    else if (games.length + unreviewed.length < LATEST_GAMES) unreviewed.push(entry.id);
    if (games.length === LATEST_GAMES) break;
  }
  return { games: games.length, unreviewed, stages: stageLosses(games), causes: costliestCauses(games) };
}
