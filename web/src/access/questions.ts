// What a player who cannot see the board may ask of it.

import { pointName, upTo } from '../board/geometry';
import { type BoardView, type Chain, chainAt } from '../engine/position';
import type { Point, Size } from '../engine/values';
import { lastMoveWords } from '../play/narration';
import { accessText } from '../text/access';
import { boardText } from '../text/board';

/** Makes "d5", "D 5" and a full-width "Ｄ５" the same. */
export function typedWord(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s,-]/g, '')
    .toUpperCase();
}

export function typedPoint(typed: string, size: Size): Point | undefined {
  const name = typedWord(typed);
  return upTo(size.width * size.height).find((point: Point): boolean => pointName(point, size) === name);
}

export function lastMoveAnswer(board: BoardView): string {
  return board.lastMove ? accessText.lastMoveWas(lastMoveWords(board)) : accessText.noMove;
}

export function groupAnswer(board: BoardView, point: Point): string {
  const chain = chainAt(board, point);
  return chain ? accessText.chain(chain, board) : boardText.noStone(pointName(point, board));
}

export function atariAnswer(board: BoardView): string {
  const answers = board.chains
    .filter((chain: Chain): boolean => chain.inAtari)
    .map((chain: Chain): string => accessText.inAtari(chain, board));
  return answers.join(' ') || accessText.noAtari;
}
