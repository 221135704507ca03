// Puts what has happened in a game into words.

import { pointName } from '../board/geometry';
import { type Game, type GameEvent, soloColour } from '../engine/game';
import type { BoardView } from '../engine/position';
import { PASS } from '../engine/values';
import { pointList } from '../text/board';
import { countingText } from '../text/counting';
import { playText } from '../text/play';
import { botName, resultWords, sizeName } from '../text/words';

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function lastMoveWords(board: BoardView): string {
  if (!board.lastMove) return '';
  const { colour, point } = board.lastMove;
  return point === PASS
    ? playText.passes(colour)
    : playText.plays(colour, pointName(point, board), board.lastCaptured.length);
}

/** The result, or the count that awaits acceptance; nothing during play. */
function outcomeWords({ phase, result, count }: Game): string {
  if (!result) return '';
  return phase === 'counting'
    ? countingText.counted(count?.dead.length ?? 0, resultWords(result))
    : resultWords(result);
}

export function standingWords(game: Game): string {
  return outcomeWords(game) || (game.phase === 'playing' ? `${playText.toPlay(game.position.toMove)}.` : '');
}

/** For a game that has just come on screen. */
export function arrivalWords(game: Game): string {
  const { setup, events } = game.record;
  if (events.length > 0) {
    return outcomeWords(game) || sentences(playText.restored, lastMoveWords(game.board), standingWords(game));
  }
  const you = soloColour(setup);
  const opening = playText.opening(sizeName(setup), you, botName(setup.bots.black ?? setup.bots.white ?? ''));
  if (!you) return sentences(opening, standingWords(game));
  return sentences(opening, you === game.position.toMove && playText.firstMove);
}

/** `game` is as `event` has left it. */
export function eventWords(event: GameEvent, game: Game): string {
  if (event.type === 'move') {
    return sentences(
      lastMoveWords(game.board),
      playText.remark(event.colour, game.remark),
      outcomeWords(game),
    );
  }
  if (event.type === 'dispute') return sentences(countingText.disputed, standingWords(game));
  if (event.type === 'verdict' && game.phase === 'playing') {
    const why = countingText.resumed(
      pointList(game.contested, game.board),
      pointList(game.openBorders, game.board),
    );
    return sentences(why, standingWords(game));
  }
  return outcomeWords(game);
}
