// The calls of src/wasm/game/level_calls.cpp.

import { coreCall } from '../engine/core';
import type { GameRecord, Setup } from '../engine/game';
import type { BoardView } from '../engine/position';
import type { Colour, Point } from '../engine/values';

/** The chain that a puzzle asks the player to capture. */
export interface Quarry {
  stones: Point[];
  liberty: Point;
  libertiesAfterEscape: number;
}

export interface Level {
  number: number;
  tier: 'starter' | 'tactical' | 'advanced' | 'expert';
  player: Colour;
  margin: number;
  isPremium: boolean;
  state: 'available' | 'locked' | 'cleared' | 'premium';
  board: BoardView;
  setup: Setup;
  /** Null for a whole game. */
  quarry: Quarry | null;
}

export interface Campaign {
  levels: Level[];
  /** The first level that is not cleared. */
  next: number | null;
}

export interface Clear {
  level: number;
  margin: number;
  unaided: boolean;
}

export type PuzzleAnswer =
  'captures' | 'passes' | 'onTheQuarry' | 'onOwnStone' | 'diagonal' | 'besideTheLiberty' | 'farAway';

export interface PuzzleAttempt {
  answer: PuzzleAnswer;
  board: BoardView;
}

export type LevelResult = 'cleared' | 'wonTooNarrowly' | 'drawn' | 'lost' | 'resigned' | 'outOfTime';

export interface LevelVerdict {
  result: LevelResult;
  /** Below 0 for a loss. */
  margin: number;
  shortfall: number;
  unaided: boolean;
}

export const listLevels = coreCall<{ clears: unknown; hasPremium: boolean }, Campaign>('listLevels');

export const tryPuzzle = coreCall<{ level: number; point: Point }, PuzzleAttempt>('tryPuzzle');

/** Null until the game has a result. While counting, it is what accepting would give. */
export const judgeLevel = coreCall<{ level: number; record: GameRecord }, LevelVerdict | null>('judgeLevel');

export const addClear = coreCall<{ clears: Clear[]; clear: Clear }, Clear[]>('addClear');
