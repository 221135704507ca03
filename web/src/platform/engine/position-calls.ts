// The calls of src/wasm/game/board_view.cpp: positions outside any game.

import * as v from 'valibot';
import type { Call } from './binding';
import { gameCall } from './game-module';
import { Colour, Move, type Point, Points, Position, perColour, Refusal, Size } from './values';

const Chain = v.object({ colour: Colour, stones: Points, liberties: Points, inAtari: v.boolean() });
export type Chain = v.InferOutput<typeof Chain>;

export const BoardView = v.object({
  ...Size.entries,
  /** One letter a point: b, w or a dot. */
  stones: v.string(),
  stars: Points,
  chains: v.array(Chain),
  lastMove: v.nullable(Move),
  lastCaptured: Points,
  /** Stones that each side has taken. */
  captures: perColour(v.number()),
});
export type BoardView = v.InferOutput<typeof BoardView>;

export const showBoard: Call<{ position: Position }, BoardView> = gameCall('showBoard', BoardView);

const Tried = v.union([v.object({ position: Position, board: BoardView }), v.object({ refusal: Refusal })]);

/** Plays for `position.toMove`. */
export const tryMove: Call<{ position: Position; point: Point }, v.InferOutput<typeof Tried>> = gameCall(
  'tryMove',
  Tried,
);

export function chainAt(board: BoardView, point: Point): Chain | undefined {
  return board.chains.find((chain: Chain): boolean => chain.stones.includes(point));
}
