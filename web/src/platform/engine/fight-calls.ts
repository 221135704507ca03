// The calls of src/wasm/solving/fight_calls.cpp.

import * as v from 'valibot';
import { FightResponse, Reason, type Stake } from './fight-values';
import { type SolvingCall, solvingCall } from './solving-module';
import { type Colour, Point, type Size } from './values';

/** The solver's `Problem`. Without a zone, the engine chooses one. */
export interface Fight extends Size {
  black: Point[];
  white: Point[];
  toMove: Colour;
  stake: Stake;
  target: Point[];
  zone?: Point[];
}

/** `played` are the moves of both sides, and end with the player's. */
export const playFight: SolvingCall<{ fight: Fight; played: Point[] }, FightResponse> = solvingCall(
  'playFight',
  FightResponse,
);

const Answer = v.object({ line: v.array(Point), reason: v.nullable(Reason) });

/** Best play by both sides after `played`, with the player to move. Its first move is the hint. */
export const answerFight: SolvingCall<
  { fight: Fight; played: Point[] },
  v.InferOutput<typeof Answer>
> = solvingCall('answerFight', Answer);
