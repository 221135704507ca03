// The shapes of src/wasm/solving/fight_json.h.

import * as v from 'valibot';
import { Point, Points, Position } from './values';

export const Stake = v.picklist(['life', 'capture', 'connection', 'points']);
export type Stake = v.InferOutput<typeof Stake>;

export const Achievement = v.picklist(['unknown', 'failure', 'ko', 'seki', 'success']);
export type Achievement = v.InferOutput<typeof Achievement>;

/** Why the result is plain. It speaks of the target; src/reading/solver/solver.h explains each. */
export const Reason = v.picklist([
  'captured',
  'noEye',
  'oneEye',
  'falseEye',
  'trapped',
  'separated',
  'twoEyes',
  'escaped',
  'joined',
  'seki',
  'ko',
]);
export type Reason = v.InferOutput<typeof Reason>;

/** src/problems/fight_play.h says what each field means. */
export const FightResponse = v.object({
  judgement: v.picklist(['right', 'wrong', 'unknown']),
  achievement: Achievement,
  reply: v.nullable(Point),
  reason: v.nullable(Reason),
  eyes: Points,
  falseEyes: Points,
  /** After the player's move, and the reply if there is one. */
  position: Position,
});
export type FightResponse = v.InferOutput<typeof FightResponse>;
