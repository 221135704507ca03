import { type Setup, type SetupRequest, setupLimits } from '../engine/game';
import { type Colour, type Ending, otherColour, type Size } from '../engine/values';
import { MATCH_ME, placingOn } from '../match/history';
import { readFields, StoredValue } from '../storage/stored-value';

/** What the player has chosen for the next game. */
export interface NextGame extends Size {
  colour: Colour | 'random';
  /** A bot's name, MATCH_ME, or `person` for two players. */
  opponent: string;
  handicap: number;
  /** As typed. */
  komi: string;
  ending: Ending;
}

export const FIRST_GAME: NextGame = {
  width: 9,
  height: 9,
  colour: 'black',
  opponent: 'easy',
  handicap: 0,
  komi: '7.5',
  ending: 'markDead',
};

function readNextGame(stored: unknown): NextGame | undefined {
  const next = readFields(FIRST_GAME)(stored);
  try {
    if (next) setupLimits(next);
    return next;
  } catch {
    return undefined;
  }
}

export const nextGame = new StoredValue<NextGame>({
  key: 'nextGame',
  version: 1,
  initial: FIRST_GAME,
  read: readNextGame,
});

/** Keeps the handicap within what the board allows; a change of handicap brings its usual komi. */
export function changeNextGame(change: Partial<NextGame>): void {
  void nextGame.update((old: NextGame): NextGame => {
    const next = { ...old, ...change };
    next.handicap = Math.min(next.handicap, setupLimits(next).maxHandicap);
    if (next.handicap !== old.handicap) next.komi = String(setupLimits(next).usualKomi);
    return next;
  });
}

/** Takes "6,5" and "−3" as people type them. NaN when it is no number. */
function typedKomi(komi: string): number {
  const plain = komi.normalize('NFKC').trim().replace(',', '.').replace('−', '-');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

/** `opponent` is as in NextGame. */
export function botsFor(opponent: string, you: Colour, size: Size): Setup['bots'] {
  if (opponent === 'person') return {};
  return { [otherColour(you)]: opponent === MATCH_ME ? placingOn(size).bot : opponent };
}

export function setupOf({ width, height, colour, opponent, handicap, komi, ending }: NextGame): SetupRequest {
  const you = colour === 'random' ? (Math.random() < 0.5 ? 'black' : 'white') : colour;
  return {
    width,
    height,
    handicap,
    ending,
    bots: botsFor(opponent, you, { width, height }),
    komi: typedKomi(komi),
  };
}
