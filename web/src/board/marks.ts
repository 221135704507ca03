import type { BoardView, Chain } from '../engine/position';
import type { Point } from '../engine/values';
import { boardText } from '../text/board';

/** Marks differ by shape, never by colour alone. */
export type Shape = 'dot' | 'rim' | 'ring' | 'triangle' | 'square' | 'cross' | 'advice' | 'label';

export interface Mark {
  point: Point;
  shape: Shape;
  /** What a `label` shows: three characters at most. */
  label?: string;
  /** Added to the point's name for screen readers. */
  meaning: string;
}

export function markAll(points: readonly Point[], shape: Shape, meaning: string): Mark[] {
  return points.map((point: Point): Mark => ({ point, shape, meaning }));
}

export function libertyMarks(chain: Chain): Mark[] {
  return [
    ...markAll(chain.stones, 'rim', boardText.selected),
    ...markAll(chain.liberties, 'dot', boardText.liberty),
  ];
}

export function atariMarks(board: BoardView): Mark[] {
  return board.chains.flatMap((chain: Chain): Mark[] =>
    chain.inAtari ? markAll(chain.stones, 'triangle', boardText.inAtari) : [],
  );
}
