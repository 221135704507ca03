// The calls of src/wasm/game/rank_calls.cpp: ranks, and fair games.

import * as v from 'valibot';
import { Time } from '../storage/format';
import type { Call } from './binding';
import { type GameRecord, Setup, type SetupRequest } from './game-calls';
import { gameCall } from './game-module';
import { Colour, Size, whole } from './values';

/** `belowKyu` is weaker than its number of kyu, and `aboveDan` is stronger than its dan. */
const Rank = v.object({ grade: v.picklist(['belowKyu', 'kyu', 'dan', 'aboveDan']), number: v.number() });
export type Rank = v.InferOutput<typeof Rank>;

/** src/campaign/rating.h says what each field means. The limits are those that the engine reads. */
const RatedResult = v.object({
  ...Size.entries,
  bot: v.pipe(v.string(), v.maxBytes(32)),
  colour: Colour,
  handicap: whole(0, 625),
  extraKomi: v.pipe(v.number(), v.minValue(-100_000), v.maxValue(100_000)),
  result: v.picklist(['won', 'wonWithHelp', 'drawn', 'lost', 'lostWithHelp']),
  margin: v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100_000))),
  wasResigned: v.boolean(),
});
export type RatedResult = v.InferOutput<typeof RatedResult>;

export const RatedGame = v.object({ ...RatedResult.entries, ended: v.nullable(Time) });
export type RatedGame = v.InferOutput<typeof RatedGame>;

/** The rank after the game at that place in the list. `height` is that rank as a number that rises with it. */
const RatingStep = v.object({ game: v.number(), height: v.number(), rank: Rank });
export type RatingStep = v.InferOutput<typeof RatingStep>;

const Rating = v.object({
  rank: Rank,
  low: Rank,
  high: Rank,
  isProvisional: v.boolean(),
  matchingRank: v.number(),
  steps: v.array(RatingStep),
});
export type Rating = v.InferOutput<typeof Rating>;

/** `games` are oldest first. */
export const ratePlayer: Call<{ games: readonly RatedGame[]; now: number }, Rating> = gameCall(
  'ratePlayer',
  Rating,
);

/** Null unless the game is over, and says something of the player's rank. */
export const ratedResult: Call<{ record: GameRecord }, RatedResult | null> = gameCall(
  'ratedResult',
  v.nullable(RatedResult),
);

const RatingTerms = v.picklist(['counts', 'otherOpponent', 'fromPosition', 'smallBoard']);
export type RatingTerms = v.InferOutput<typeof RatingTerms>;

/** Whether such a game counts towards the player's rank, or else why not. */
export const ratingTerms: Call<SetupRequest, RatingTerms> = gameCall('ratingTerms', RatingTerms);

const RankRange = v.object({ low: Rank, high: Rank });
export type RankRange = v.InferOutput<typeof RankRange>;

/** The ends differ only for a bot whose strength follows the device. Null for one that was never measured. */
export const botRank: Call<Size & { bot: string }, RankRange | null> = gameCall(
  'botRank',
  v.nullable(RankRange),
);

const RankedBot = v.object({ bot: v.string(), rank: Rank });
export type RankedBot = v.InferOutput<typeof RankedBot>;

/** Weakest first. A bot's place in the list is its rank as a number. */
export const rankedBots: Call<object, RankedBot[]> = gameCall('rankedBots', v.array(RankedBot));

/** Makes the game fair for a player of `rank`, in the way that its `pairing` asks. */
export const pairedSetup: Call<{ setup: Setup; rank: number }, Setup> = gameCall('pairedSetup', Setup);

/** The set-up of "Play again". It takes `drawn` if the colour is left to chance. */
export const rematch: Call<{ setup: Setup; drawn: Colour; rank: number }, Setup> = gameCall('rematch', Setup);
