// What a player who cannot see the board may ask of it.

import { plural, select, t } from '@lingui/core/macro';
import { type BoardView, type Chain, chainAt } from '../../platform/engine/position-calls';
import type { Point } from '../../platform/engine/values';
import { PASS } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import { everyPointName, noStoneWords } from '../go-words/board';

export function lastMoveAnswer(board: BoardView): string {
  if (!board.lastMove) return t`Nobody has moved yet.`;
  const { colour } = board.lastMove;
  if (board.lastMove.point === PASS)
    return select(colour, { black: 'Last move: Black passes.', other: 'Last move: White passes.' });
  const point = pointName(board.lastMove.point, board);
  const captured = board.lastCaptured.length;
  return sentences(
    select(colour, { black: `Last move: Black plays ${point}.`, other: `Last move: White plays ${point}.` }),
    captured > 0 && t`It captures ${plural(captured, { one: '# stone', other: '# stones' })}.`,
  );
}

export function groupAnswer(board: BoardView, point: Point): string {
  const chain = chainAt(board, point);
  if (!chain) return noStoneWords(point, board);
  const { colour } = chain;
  const stones = chain.stones.length;
  const liberties = chain.liberties.length;
  const points = everyPointName(chain.stones, board);
  return sentences(
    select(colour, {
      black: `${plural(stones, { one: '# black stone', other: '# black stones' })}: ${points}.`,
      other: `${plural(stones, { one: '# white stone', other: '# white stones' })}: ${points}.`,
    }),
    t`${plural(liberties, { one: '# liberty', other: '# liberties' })}: ${{ points: everyPointName(chain.liberties, board) }}.`,
  );
}

export function atariAnswer(board: BoardView): string {
  const answers = board.chains
    .filter((chain: Chain): boolean => chain.inAtari)
    .map(({ colour, stones, liberties }: Chain): string => {
      const points = everyPointName(stones, board);
      const liberty = everyPointName(liberties, board);
      return select(colour, {
        black: `Black ${points} in atari, last liberty ${liberty}.`,
        other: `White ${points} in atari, last liberty ${liberty}.`,
      });
    });
  return sentences(...answers) || t`No group is in atari.`;
}
