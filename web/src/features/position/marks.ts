import { t } from '@lingui/core/macro';
import type { BoardView, Chain } from '../../platform/engine/position-calls';
import { type Mark, markAll } from '../../ui/board/marks';

export function libertyMarks(chain: Chain): Mark[] {
  return [...markAll(chain.stones, 'rim', t`selected`), ...markAll(chain.liberties, 'dot', t`liberty`)];
}

export function atariMarks(board: BoardView): Mark[] {
  return board.chains.flatMap((chain: Chain): Mark[] =>
    chain.inAtari ? markAll(chain.stones, 'triangle', t`in atari`) : [],
  );
}
