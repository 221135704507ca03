// The results that the player's rank is worked out from.

import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { RatedGame, type Rating, ratePlayer } from '../../platform/engine/rank-calls';
import { whole } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';

/** `id` is the stored game's. */
const KeptResult = v.object({ ...RatedGame.entries, id: v.string() });
export type KeptResult = v.InferOutput<typeof KeptResult>;

/** Years of daily play. The rank depends mostly on the last few dozen. */
const MOST_GAMES = 2000;

const LadderGame = v.looseObject({ rung: whole(1, 10_000) });

/** Version 1 kept only even games against a rung, so their colour makes no difference. */
function fromLadder(old: unknown): unknown {
  if (!v.is(v.array(LadderGame), old)) return undefined;
  return old.map((game: v.InferOutput<typeof LadderGame>): unknown => ({
    ...game,
    bot: `rung-${game.rung}`,
    colour: 'black',
    handicap: 0,
    extraKomi: 0,
    margin: null,
    wasResigned: false,
    ended: null,
  }));
}

/** Adds the games that are not yet known. Among games of no date, those already here count as the later ones. */
export function withResults(own: KeptResult[], more: KeptResult[]): KeptResult[] {
  const known = new Set(own.map(({ id }: KeptResult): string => id));
  return [...more.filter(({ id }: KeptResult): boolean => !known.has(id)), ...own]
    .sort((a: KeptResult, b: KeptResult): number => (a.ended ?? 0) - (b.ended ?? 0))
    .slice(-MOST_GAMES);
}

/** Oldest first. */
export const ratedGames = new StoredValue<KeptResult[]>({
  key: 'matchMe',
  version: 2,
  schema: v.array(KeptResult),
  migrations: { 1: fromLadder },
  initial: [],
  merge: withResults,
});

/** Load `ratedGames` first. Its steps count from the first of `latestGames`. */
export const rating: ReadonlySignal<Rating> = computed(
  (): Rating => ratePlayer({ games: latestGames(), now: Date.now() }),
);

export function latestGames(): KeptResult[] {
  return ratedGames.value.slice(-MOST_GAMES);
}
