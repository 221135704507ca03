import type { Setup } from '../engine/game';
import type { Size } from '../engine/values';
import type { Session } from '../play/session';
import { StoredValue } from '../storage/stored-value';
import { matchText } from '../text/match';
import { sizeName } from '../text/words';
import { type MatchResult, matchResult, matchRung, type Placing } from './engine';

/** What New game's opponent is called when the ladder chooses. */
export const MATCH_ME = 'matchMe';

export interface MatchedGame extends Size {
  /** Of the stored game. */
  id: string;
  rung: number;
  result: MatchResult;
}

export const MOST_GAMES = 2000;

function readHistory(stored: unknown): MatchedGame[] | undefined {
  try {
    matchRung({ games: stored });
    return stored as MatchedGame[];
  } catch {
    return undefined;
  }
}

/** Oldest first. */
export const matchHistory = new StoredValue<MatchedGame[]>({
  key: 'matchMe',
  version: 1,
  initial: [],
  read: readHistory,
});

export function isLadderGame(bots: Setup['bots']): boolean {
  return Object.values(bots).some((bot: string): boolean => bot.startsWith('rung-'));
}

export function gamesOn({ width, height }: Size): MatchedGame[] {
  return matchHistory.value.filter(
    (game: MatchedGame): boolean => game.width === width && game.height === height,
  );
}

export function placingOn(size: Size): Placing {
  return matchRung({ games: gamesOn(size) });
}

/** A game counts once: if it is taken back and ends again, the new result replaces the old. */
export async function recordMatch(session: Session): Promise<void> {
  const { record } = session.game.peek();
  const outcome = matchResult({ record });
  if (!outcome) return;
  // A write that meets another tab's gives the game a new id.
  await session.settled;
  const { width, height } = record.setup;
  const game = { id: session.slot.gameId, width, height, ...outcome };
  await matchHistory.update((old: MatchedGame[]): MatchedGame[] => {
    const earlier = old.findIndex(({ id }: MatchedGame): boolean => id === game.id);
    return earlier < 0 ? [...old, game].slice(-MOST_GAMES) : old.with(earlier, game);
  });
  const { rung, topRung } = placingOn(game);
  if (session.game.peek().phase === 'over')
    session.announcer.add(`${matchText.placing(sizeName(game), rung, topRung)}.`);
}
