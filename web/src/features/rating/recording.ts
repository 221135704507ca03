// What a finished game does to the player's rank.

import { t } from '@lingui/core/macro';
import { botOf, changeGame, type Game } from '../../platform/engine/game-calls';
import { type RatedResult, ratedResult } from '../../platform/engine/rank-calls';
import { isLadderBot } from '../go-words/players';
import { ownRankWords } from '../go-words/ranks';
import type { Session } from '../session/session';
import { type KeptResult, ratedGames, rating, withResults } from './history';

/** Every game against a bot counts, but a beginner hears of ranks only after choosing a game that has one. */
export function isAboutRank({ bots, pairing }: Game['setup']): boolean {
  return pairing !== 'chosen' || isLadderBot(botOf(bots) ?? '');
}

export function isResigningRated({ record, setup, soloColour }: Game): boolean {
  if (!soloColour || !isAboutRank(setup)) return false;
  const resigned = changeGame({ record, action: 'event', event: { type: 'resign', colour: soloColour } });
  return 'game' in resigned && ratedResult({ record: resigned.game.record })?.result === 'lost';
}

function rankWords({ result }: RatedResult): string {
  return result === 'wonWithHelp' || result === 'lostWithHelp'
    ? t`You had help, so your rank stays as it was.`
    : ownRankWords(rating.value);
}

/** A game counts once: if it is taken back and ends again, its first result stands. */
export async function recordResult(session: Session): Promise<void> {
  const { record, setup } = session.game.peek();
  const result = ratedResult({ record });
  if (!result) return;
  // A write that meets another tab's gives the game a new id.
  await session.settled;
  const game = { ...result, id: session.slot.gameId, ended: Date.now() };
  await ratedGames.update((old: KeptResult[]): KeptResult[] => withResults(old, [game]));
  if (isAboutRank(setup) && session.game.peek().phase === 'over')
    session.announcer.add(rankWords(result), 'rank');
}
