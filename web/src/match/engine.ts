// The calls of src/wasm/game/match_me_calls.cpp.

import { coreCall } from '../engine/core';
import type { GameRecord } from '../engine/game';

export type MatchResult = 'won' | 'wonWithHelp' | 'drawn' | 'lost';

export interface Placing {
  rung: number;
  topRung: number;
  bot: string;
}

/** The next opponent after `games` on one board size, oldest first. */
export const matchRung = coreCall<{ games: unknown }, Placing>('matchRung');

/** Null unless this is a finished, even game against a rung. */
export const matchResult = coreCall<{ record: GameRecord }, { rung: number; result: MatchResult } | null>(
  'matchResult',
);
