// What the player has chosen for the next game.

import * as v from 'valibot';
import { TimeRules } from '../../platform/engine/clock-values';
import {
  botOf,
  type Setup,
  type SetupRequest,
  seatPlayers,
  setupLimits,
} from '../../platform/engine/game-calls';
import { pairedSetup, ratingTerms, rematch } from '../../platform/engine/rank-calls';
import { type Colour, Ending, isCaptureGo, Side, whole } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';
import { rating } from '../rating/history';

/** What New game's opponent is called when the player's rank chooses. */
export const MATCH_ME = 'matchMe';
/** What New game's opponent is called when it is no bot. */
export const SECOND_PERSON = 'person';
/** What it is called when it is a person on another device. */
export const FRIEND = 'friend';

function isPerson(opponent: string): boolean {
  return opponent === SECOND_PERSON || opponent === FRIEND;
}

export const RULE_SETS = [
  'area',
  'japanese',
  'korean',
  'chinese',
  'chinese-ogs',
  'aga',
  'new-zealand',
  'tromp-taylor',
  'capture-1',
  'capture-3',
  'capture-5',
  'capture-10',
] as const;

/** A field that is missing or damaged is as in the first game. */
const NextGame = v.looseObject({
  width: v.fallback(Side, 9),
  height: v.fallback(Side, 9),
  colour: v.fallback(v.picklist(['black', 'white', 'random']), 'black'),
  /** A bot's name, MATCH_ME, SECOND_PERSON or FRIEND. */
  opponent: v.fallback(v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)), 'easy'),
  /** The player's rank sets the colours, the handicap and the komi against the bot that they chose. */
  isEvened: v.fallback(v.boolean(), false),
  rules: v.fallback(v.picklist(RULE_SETS), 'area'),
  handicap: v.fallback(whole(0, 25), 0),
  freeHandicap: v.fallback(v.boolean(), false),
  /** As typed. */
  komi: v.fallback(v.string(), '7.5'),
  ending: v.fallback(Ending, 'markDead'),
  /** For both sides, unless White has a clock of its own. */
  clock: v.fallback(v.nullable(TimeRules), null),
  whiteClock: v.fallback(v.union([v.literal('same'), v.nullable(TimeRules)]), 'same'),
});
export type NextGame = v.InferOutput<typeof NextGame>;

export const FIRST_GAME: NextGame = v.parse(NextGame, {});

export const nextGame = new StoredValue<NextGame>({
  key: 'nextGame',
  version: 1,
  schema: NextGame,
  initial: FIRST_GAME,
  merge: (_own: NextGame, restored: NextGame): NextGame => restored,
});

/** Keeps the handicap within what the board allows. A change of handicap or rules brings what is usual with it. */
export function changeNextGame(change: Partial<NextGame>): void {
  void nextGame.update((old: NextGame): NextGame => {
    const next = { ...old, ...change };
    next.handicap = Math.min(next.handicap, setupLimits(next).maxHandicap);
    const { usualKomi, usualEnding } = setupLimits(next);
    if (next.handicap !== old.handicap || next.rules !== old.rules) next.komi = String(usualKomi);
    if (next.rules !== old.rules) next.ending = usualEnding;
    if (isCaptureGo(next) !== isCaptureGo(old) && !isPerson(next.opponent))
      next.opponent = isCaptureGo(next) ? 'capture-2' : FIRST_GAME.opponent;
    return next;
  });
}

/** Takes "6,5" and "−3" as people type them. Undefined when it is no number. */
function typedKomi(komi: string): number | undefined {
  const plain = komi.normalize('NFKC').trim().replace(',', '.').replace('−', '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : undefined;
}

function drawColour(): Colour {
  return Math.random() < 0.5 ? 'black' : 'white';
}

export function seated(
  setup: SetupRequest,
  { opponent, colour }: Pick<NextGame, 'opponent' | 'colour'>,
): Setup {
  const chosen = seatPlayers({
    setup: opponent === MATCH_ME ? { ...setup, pairing: 'matched' } : setup,
    bot: isPerson(opponent) ? null : opponent,
    colour: colour === 'random' ? null : colour,
    drawn: drawColour(),
  });
  return chosen.pairing === 'chosen'
    ? chosen
    : pairedSetup({ setup: chosen, rank: rating.value.matchingRank });
}

/** Odds need a rank on both sides. */
export function canBeEvened({ width, height, rules, opponent }: NextGame): boolean {
  return (
    ratingTerms({ width, height, rules, bots: { white: opponent } }) === 'counts' &&
    rating.value.steps.length > 0
  );
}

export function isEvened(next: NextGame): boolean {
  return next.isEvened && canBeEvened(next);
}

export function hasUnreadableKomi(next: NextGame): boolean {
  return typedKomi(next.komi) === undefined && !isEvened(next);
}

/** A komi that is no number is left to its usual value, so ask hasUnreadableKomi first. */
export function setupOf(next: NextGame): Setup {
  const { width, height, rules, handicap, freeHandicap, ending, clock, whiteClock } = next;
  const clocks = { black: clock, white: whiteClock === 'same' ? clock : whiteClock };
  const odds: Partial<Setup> = isEvened(next)
    ? { pairing: 'evened' }
    : { handicap, komi: typedKomi(next.komi) };
  // Seating gives the friend whichever colour is left.
  const distance: Partial<Setup> = next.opponent === FRIEND ? { remote: 'white' } : { clocks };
  return seated({ width, height, rules, freeHandicap, ending, ...distance, ...odds }, next);
}

export function rematchOf(setup: Setup): Setup {
  return rematch({ setup, drawn: drawColour(), rank: rating.value.matchingRank });
}

/** The same board, rules and bot, with the player as Black and `handicap` stones ahead. */
export function withHandicap({ width, height, rules, ending, bots }: Setup, handicap: number): Setup {
  const opponent = botOf(bots) ?? FIRST_GAME.opponent;
  return seated({ width, height, rules, ending, handicap }, { opponent, colour: 'black' });
}
