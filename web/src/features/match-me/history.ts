// "Match me": the results that decide the next opponent.

import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { Matched, matchResult, matchRung, type Placing } from '../../platform/engine/match-me-calls';
import { Size } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';
import { sizeName } from '../go-words/board';
import type { Session } from '../session/session';

/** What New game's opponent is called when the ladder chooses. */
export const MATCH_ME = 'matchMe';

/** `id` is the stored game's. */
const MatchedGame = v.object({ ...Size.entries, ...Matched.entries, id: v.string() });
export type MatchedGame = v.InferOutput<typeof MatchedGame>;

/** Years of daily play. The rung depends mostly on the last few. */
const MOST_GAMES = 2000;

/** Oldest first. */
export const matchHistory = new StoredValue<MatchedGame[]>({
  key: 'matchMe',
  version: 1,
  schema: v.array(MatchedGame),
  initial: [],
  // The games on this device count as the later ones.
  merge(own: MatchedGame[], restored: MatchedGame[]): MatchedGame[] {
    const known = new Set(own.map(({ id }: MatchedGame): string => id));
    return [...restored.filter(({ id }: MatchedGame): boolean => !known.has(id)), ...own].slice(-MOST_GAMES);
  },
});

export function gamesOn({ width, height }: Size): MatchedGame[] {
  return matchHistory.value
    .filter((game: MatchedGame): boolean => game.width === width && game.height === height)
    .slice(-MOST_GAMES);
}

export function placingOn(size: Size): Placing {
  return matchRung({ games: gamesOn(size) });
}

/** A game counts once: if it is taken back and ends again, the new result replaces the old. */
export async function recordMatch(session: Session): Promise<void> {
  const { record, setup } = session.game.peek();
  const outcome = matchResult({ record });
  if (!outcome) return;
  // A write that meets another tab's gives the game a new id.
  await session.settled;
  const game = { id: session.slot.gameId, width: setup.width, height: setup.height, ...outcome };
  await matchHistory.update((old: MatchedGame[]): MatchedGame[] => {
    const earlier = old.findIndex(({ id }: MatchedGame): boolean => id === game.id);
    return earlier < 0 ? [...old, game].slice(-MOST_GAMES) : old.with(earlier, game);
  });
  const { rung, topRung } = placingOn(game);
  if (session.game.peek().phase === 'over') {
    session.announcer.add(t`Next on ${{ size: sizeName(game) }}: rung ${rung} of ${topRung}.`, 'placing');
  }
}
