// The shapes of src/wasm/solving/exercise_json.h. src/course/feedback.h says what each code means.

import * as v from 'valibot';
import { Reason } from './fight-values';
import { Crop, Points, Position, Refusal } from './values';

export const MoveObservation = v.picklist([
  'hasLiberties',
  'libertiesLeft',
  'gotAway',
  'stonesLost',
  'stillCaught',
  'cutApart',
  'joinedUp',
  'onLine',
  'tooLow',
  'tooHigh',
  'notInCorner',
  'cornerTaken',
  'tooClose',
  'tooFar',
  'touchesStone',
  'losesPoints',
  'gainsNothing',
  'fightLost',
  'onlyKo',
  'onlySeki',
]);
export type MoveObservation = v.InferOutput<typeof MoveObservation>;

export const PickObservation = v.picklist([
  'foundAlready',
  'isStone',
  'isEmpty',
  'otherColour',
  'onlyDiagonal',
  'notNextTo',
  'otherChain',
  'notInAtari',
  'hasRoom',
  'captures',
  'notSurrounded',
  'falseEye',
  'realEye',
  'notDead',
  'blacksPoint',
  'whitesPoint',
  'nobodysPoint',
]);
export type PickObservation = v.InferOutput<typeof PickObservation>;

export const Feedback = v.object({
  progress: v.picklist(['open', 'done', 'wrong', 'losing']),
  position: Position,
  crop: Crop,
  observation: v.union([v.literal('none'), MoveObservation, PickObservation]),
  number: v.number(),
  refusal: v.nullable(Refusal),
  reason: v.nullable(Reason),
  found: Points,
  liberties: Points,
  eyes: Points,
  falseEyes: Points,
  /** One letter a point: b, w, or a dot for nobody. */
  owners: v.nullable(v.string()),
});
export type Feedback = v.InferOutput<typeof Feedback>;

export const Option = v.union([
  v.number(),
  v.picklist(['yes', 'no', 'black', 'white', 'draw', 'alive', 'dead', 'unsettled', 'seki']),
]);
export type Option = v.InferOutput<typeof Option>;
