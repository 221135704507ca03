import { t } from '@lingui/core/macro';
import { dateCode } from '../../platform/browser/download';
import type { Bots, Game } from '../../platform/engine/game-calls';
import type { GameInfo, Source } from '../../platform/engine/sgf-calls';
import type { Colour } from '../../platform/engine/values';
import { botName } from '../go-words/players';

/** Two people have no names but their colours. */
export function playerNames({ black, white }: Bots, own: string = t`You`): Record<Colour, string> {
  const person = black || white ? own : '';
  return { black: black ? botName(black) : person, white: white ? botName(white) : person };
}

/** A game played here, in the form that the SGF module takes. */
export function playedSource(game: Game, updated: number, ownName?: string): Source & { info: GameInfo } {
  return {
    position: game.position,
    clocks: game.setup.clocks,
    timesAfterMoves: game.timesAfterMoves,
    info: { ...playerNames(game.setup.bots, ownName), date: dateCode(updated), result: game.resultCode },
  };
}
