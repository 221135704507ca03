// The calls of src/wasm/solving/position_calls.cpp.

import * as v from 'valibot';
import { type SolvingCall, solvingCall } from './solving-module';
import { Move, Point, Points, type Position } from './values';

/** src/reading/solver/stakes.h says what each field means. */
const Solved = v.object({
  outcome: v.picklist([
    'unknown',
    'settled',
    'kills',
    'lives',
    'ko',
    'seki',
    'captures',
    'escapes',
    'connects',
    'cuts',
  ]),
  isProven: v.boolean(),
  target: Points,
  moves: v.array(Point),
  line: v.array(Move),
});
export type Solved = v.InferOutput<typeof Solved>;

/** Stones among `marked` are the target. Without any, the solver finds what is at stake. */
export const solvePosition: SolvingCall<{ position: Position; marked: readonly Point[] }, Solved> =
  solvingCall('solvePosition', Solved);
