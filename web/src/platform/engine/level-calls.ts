// The calls of src/wasm/game/level_calls.cpp.

import * as v from 'valibot';
import type { Call } from './binding';
import { type GameRecord, Setup } from './game-calls';
import { gameCall } from './game-module';
import { BoardView } from './position-calls';
import { Colour, Point, Points } from './values';

/** The chain that a puzzle asks the player to capture. */
const Target = v.object({ stones: Points, liberty: Point, libertiesAfterEscape: v.number() });
export type Target = v.InferOutput<typeof Target>;

const Level = v.object({
  number: v.number(),
  tier: v.picklist(['starter', 'tactical', 'advanced', 'expert']),
  player: Colour,
  margin: v.number(),
  isPremium: v.boolean(),
  state: v.picklist(['available', 'locked', 'cleared', 'premium']),
  board: BoardView,
  setup: Setup,
  /** Null for a whole game. */
  target: v.nullable(Target),
});
export type Level = v.InferOutput<typeof Level>;

/** `next` is the first level that is not cleared. */
const Campaign = v.object({ levels: v.array(Level), next: v.nullable(v.number()) });
export type Campaign = v.InferOutput<typeof Campaign>;

export const Clear = v.object({ level: v.number(), margin: v.number(), unaided: v.boolean() });
export type Clear = v.InferOutput<typeof Clear>;

const PuzzleAttempt = v.object({
  answer: v.picklist([
    'captures',
    'passes',
    'onTheTarget',
    'onOwnStone',
    'diagonal',
    'besideTheLiberty',
    'farAway',
  ]),
  board: BoardView,
});
export type PuzzleAttempt = v.InferOutput<typeof PuzzleAttempt>;

const LevelVerdict = v.object({
  result: v.picklist(['cleared', 'wonTooNarrowly', 'drawn', 'lost', 'resigned', 'outOfTime']),
  /** Below 0 for a loss. */
  margin: v.number(),
  shortfall: v.number(),
  unaided: v.boolean(),
});
export type LevelVerdict = v.InferOutput<typeof LevelVerdict>;

export const listLevels: Call<{ clears: Clear[]; hasPremium: boolean }, Campaign> = gameCall(
  'listLevels',
  Campaign,
);

export const tryLevelPuzzle: Call<{ level: number; point: Point }, PuzzleAttempt> = gameCall(
  'tryLevelPuzzle',
  PuzzleAttempt,
);

/** Null until the game has a result. While counting, it is what accepting would give. */
export const judgeLevel: Call<{ level: number; record: GameRecord }, LevelVerdict | null> = gameCall(
  'judgeLevel',
  v.nullable(LevelVerdict),
);

export const addClear: Call<{ clears: Clear[]; clear: Clear }, Clear[]> = gameCall(
  'addClear',
  v.array(Clear),
);
