// The calls of src/wasm/game/match_me_calls.cpp: "Match me".

import * as v from 'valibot';
import type { Call } from './binding';
import { type GameRecord, Setup, type SetupRequest } from './game-calls';
import { gameCall } from './game-module';
import { type Colour, whole } from './values';

export const Matched = v.object({
  rung: whole(1, 10_000),
  result: v.picklist(['won', 'wonWithHelp', 'drawn', 'lost']),
});
export type Matched = v.InferOutput<typeof Matched>;

const Placing = v.object({ rung: v.number(), topRung: v.number(), bot: v.string() });
export type Placing = v.InferOutput<typeof Placing>;

/** The next opponent after `games` on one board size, oldest first. */
export const matchRung: Call<{ games: readonly Matched[] }, Placing> = gameCall('matchRung', Placing);

/** Null unless the game is over, and counts for the ladder. */
export const matchResult: Call<{ record: GameRecord }, Matched | null> = gameCall(
  'matchResult',
  v.nullable(Matched),
);

const MatchTerms = v.picklist([
  'counts',
  'otherOpponent',
  'handicap',
  'komi',
  'fromPosition',
  'unequalClocks',
]);
export type MatchTerms = v.InferOutput<typeof MatchTerms>;

/** Whether such a game counts for the ladder, or else why not. */
export const matchTerms: Call<SetupRequest, MatchTerms> = gameCall('matchTerms', MatchTerms);

/** The set-up of "Play again". It takes `drawn` if the colour is left to chance, and `rung` if the ladder chooses. */
export const rematch: Call<{ setup: Setup; drawn: Colour; rung: number }, Setup> = gameCall('rematch', Setup);
