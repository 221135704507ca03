// Everything that the page stores. The database is made from this list, and the backup holds all of it.
// A backup is restored in this order, so a game comes before whatever is a part of it.

import { clears, missedPuzzles } from '../features/campaign/progress';
import { courseProgress } from '../features/course/progress';
import { nextGame } from '../features/free-play/next-game';
import { triedProblems } from '../features/practice/stored-problems';
import { puzzles } from '../features/practice/stored-puzzles';
import { keptPremium } from '../features/premium/stored-premium';
import { books } from '../features/problems/stored-books';
import { ratedGames } from '../features/rating/history';
import { ownNames } from '../features/records/own-names';
import { gamesKind, summariesKind } from '../features/records/stored-games';
import { slotsKind } from '../features/records/stored-slots';
import { studyBoard } from '../features/records/study-board';
import { importsKind, treesKind } from '../features/records/tree-kinds';
import { reviews } from '../features/reviews/stored-review';
import { settings } from '../features/settings/settings';
import { networkKind } from '../platform/engine/network';
import type { Kind } from '../platform/storage/kind';
import { setAsideKind } from '../platform/storage/set-aside';
import { valuesKind } from '../platform/storage/stored-value';

export const STORED: readonly Kind[] = [
  gamesKind,
  summariesKind,
  importsKind,
  treesKind,
  reviews,
  puzzles,
  books,
  triedProblems,
  valuesKind([
    settings,
    nextGame,
    clears,
    missedPuzzles,
    courseProgress,
    ratedGames,
    keptPremium,
    ownNames,
    studyBoard,
  ]),
  slotsKind,
  setAsideKind,
  networkKind,
];
