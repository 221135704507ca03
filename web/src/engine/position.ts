// The calls of src/wasm/game/board_view.cpp: positions outside any game.

import { coreCall } from './core';
import type { Colour, Move, Point, Position, Refusal, Size } from './values';

export interface Chain {
  colour: Colour;
  stones: Point[];
  liberties: Point[];
  inAtari: boolean;
}

export interface BoardView extends Size {
  /** One letter a point: b, w or a dot. */
  stones: string;
  stars: Point[];
  chains: Chain[];
  lastMove: Move | null;
  lastCaptured: Point[];
  /** Stones that each side has taken. */
  captures: Record<Colour, number>;
}

export const showBoard = coreCall<{ position: Position }, BoardView>('showBoard');

/** Plays for `position.toMove`. */
export const tryMove = coreCall<
  { position: Position; point: Point },
  { position: Position; board: BoardView } | { refusal: Refusal }
>('tryMove');

export function chainAt(board: BoardView, point: Point): Chain | undefined {
  return board.chains.find((chain: Chain): boolean => chain.stones.includes(point));
}
