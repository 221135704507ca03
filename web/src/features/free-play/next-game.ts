// What the player has chosen for the next game.

import * as v from 'valibot';
import { TimeRules } from '../../platform/engine/clock-values';
import { type Setup, type SetupRequest, seatPlayers, setupLimits } from '../../platform/engine/game-calls';
import { rematch } from '../../platform/engine/match-me-calls';
import { type Colour, Ending, isCaptureGo, Side, whole } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';
import { MATCH_ME, placingOn } from '../match-me/history';

/** What New game's opponent is called when it is no bot. */
export const SECOND_PERSON = 'person';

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
  /** A bot's name, MATCH_ME or SECOND_PERSON. */
  opponent: v.fallback(v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)), 'easy'),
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
    if (isCaptureGo(next) !== isCaptureGo(old) && next.opponent !== SECOND_PERSON)
      next.opponent = isCaptureGo(next) ? 'capture-2' : FIRST_GAME.opponent;
    return next;
  });
}

/** Takes "6,5" and "−3" as people type them. Undefined when it is no number. */
export function typedKomi(komi: string): number | undefined {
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
  const bot = opponent === MATCH_ME ? placingOn(setup).bot : opponent;
  return seatPlayers({
    setup,
    bot: opponent === SECOND_PERSON ? null : bot,
    colour: colour === 'random' ? null : colour,
    drawn: drawColour(),
  });
}

/** A komi that is no number is left to its usual value, so ask typedKomi first. */
export function setupOf(next: NextGame): Setup {
  const { width, height, rules, handicap, freeHandicap, ending, clock, whiteClock } = next;
  const clocks = { black: clock, white: whiteClock === 'same' ? clock : whiteClock };
  return seated(
    { width, height, rules, handicap, freeHandicap, ending, clocks, komi: typedKomi(next.komi) },
    next,
  );
}

export function rematchOf(setup: Setup): Setup {
  return rematch({ setup, drawn: drawColour(), rung: placingOn(setup).rung });
}

/** The same board, rules and bot, with the player as Black and `handicap` stones ahead. */
export function withHandicap({ width, height, rules, ending, bots }: Setup, handicap: number): Setup {
  const opponent = bots.white ?? bots.black ?? FIRST_GAME.opponent;
  return seated({ width, height, rules, ending, handicap }, { opponent, colour: 'black' });
}
