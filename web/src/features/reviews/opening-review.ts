// What the review of a game starts from, and what it leaves for practice.

import type { Study } from '../../platform/engine/coach-values';
import { type OpenRecord, positionsBefore } from '../../platform/engine/explorer-calls';
import type { Colour, Size } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import { addPuzzles } from '../practice/changing-puzzles';
import { type Puzzle, puzzleOf } from '../practice/stored-puzzles';
import { ratedGames, rating } from '../rating/history';
import { namedColours, ownNames } from '../records/own-names';
import { type Found, findSource } from '../records/source';
import { Analysis } from './analysis';
import { momentsOf, type Review, reviews } from './stored-review';

export interface Reviewable extends Found {
  stored: Review | undefined;
}

export async function findReviewable(id: string): Promise<Reviewable | undefined> {
  const [found, stored] = await Promise.all([
    findSource(id),
    tryStorage((store: Database): Promise<Review | undefined> => reviews.get(store, id)),
    ownNames.load(),
    ratedGames.load(),
  ]);
  return found && { ...found, stored };
}

/** The sides whose moments are the player's to practise. */
export function ownColours({ source, people }: Found, { summary }: OpenRecord): Colour[] {
  return source.position ? people : namedColours(summary);
}

function emptyReview(id: string, game: string, { width, height }: Size, moves: number): Review {
  return {
    id,
    game,
    width,
    height,
    glances: Array(moves + 1).fill(null),
    studies: [],
    leads: [],
    moments: [],
    isComplete: false,
  };
}

/** Whether a stored review is about the same game as `empty`, which the first release wrote as `unversioned`. */
function continues(stored: Review, empty: Review, unversioned: string): boolean {
  return (
    [empty.game, unversioned].includes(stored.game) &&
    stored.width === empty.width &&
    stored.height === empty.height &&
    stored.glances.length === empty.glances.length &&
    stored.studies.every(({ moveNumber }: Study): boolean => moveNumber < empty.glances.length)
  );
}

/** It goes on from the stored review, if that is about the same game. */
export function analysisOf(id: string, record: OpenRecord, game: Reviewable): Analysis {
  const { stored, countedLead } = game;
  const empty = emptyReview(id, record.bareGame, record.summary, record.summary.moves);
  const ranks = { ...record.ranks };
  if (rating.value.steps.length > 0) {
    for (const colour of ownColours(game, record))
      ranks[colour] ??= Math.max(0, Math.round(rating.value.matchingRank));
  }
  const review = stored && continues(stored, empty, record.unversionedBareGame) ? stored : empty;
  return new Analysis(review, ranks, countedLead);
}

/** Adds those sides' moments to the practice list. */
async function practiseMoments(
  review: Review,
  record: OpenRecord,
  colours: readonly Colour[],
): Promise<void> {
  const moments = momentsOf(review).filter(({ played }: Study): boolean => colours.includes(played.colour));
  const positions = positionsBefore({
    game: record.bareGame,
    numbers: moments.map(({ moveNumber }: Study): number => moveNumber),
  });
  const puzzles = moments.flatMap((moment: Study, index: number): Puzzle | [] => {
    const position = positions[index];
    return position ? puzzleOf(review.id, position, moment) : [];
  });
  await tryStorage((store: Database): Promise<void> => addPuzzles(store, puzzles));
}

/**
 * Runs what the review lacks, and says whether that completed it. A game played here gives its moments to practice
 * only then, since the first release forgot those that were solved. A record's owner may be named at any time.
 */
export async function finishReview(analysis: Analysis, record: OpenRecord, game: Found): Promise<boolean> {
  const isNew = await analysis.run();
  const review = analysis.review.peek();
  if (review.isComplete && (isNew || !game.source.position))
    await practiseMoments(review, record, ownColours(game, record));
  return isNew;
}
