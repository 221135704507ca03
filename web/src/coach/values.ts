// The shapes of src/wasm/thinking/coach_json.h, and their checks for when they have been stored.

import { type Move, PASS, type Point, type Size } from '../engine/values';
import {
  type Check,
  hasFields,
  isNumber,
  isOneOf,
  isText,
  isWhole,
  listOf,
  matches,
  optional,
} from '../storage/shape';

export type Cause =
  | 'unknown'
  | 'left-in-atari'
  | 'missed-capture'
  | 'self-atari'
  | 'ran-in-ladder'
  | 'chased-in-broken-ladder'
  | 'filled-own-eye'
  | 'group-died'
  | 'allowed-cut'
  | 'passed-with-open-border'
  | 'passed-too-soon'
  | 'played-small';

/** src/coach/finding.h says what the fields mean for each cause. */
export interface Finding {
  cause: Cause;
  stones: Point[];
  points: Point[];
  line: Move[];
}

export interface Glance {
  blackLead: number;
  /** Best first. */
  suggestions: Point[];
  /** In the first suggestion, from 0 to 1. A stored review may lack it. */
  confidence?: number;
  /** One letter a point, in tenths: a is White's, k nobody's and u Black's. */
  ownership: string;
}

export interface Study {
  moveNumber: number;
  played: Move;
  best: Point;
  pointsLost: number;
  blackLeadBefore: number;
  blackLeadAfter: number;
  bestLine: Move[];
  finding: Finding;
}

export type Purpose =
  | 'unknown'
  | 'captures'
  | 'traps'
  | 'escapesAtari'
  | 'savesGroup'
  | 'connects'
  | 'cuts'
  | 'givesAtari'
  | 'closesBorder'
  | 'takesBigPoint'
  | 'nothingLeft';

export interface Hint {
  point: Point;
  purpose: Purpose;
  stones: Point[];
}

export interface Attempt {
  solved: boolean;
  pointsLost: number;
  finding: Finding;
}

export function ownershipOf({ ownership }: Glance): number[] {
  return Array.from(ownership, (letter: string): number => (letter.charCodeAt(0) - 'k'.charCodeAt(0)) / 10);
}

export function isGlanceOn({ width, height }: Size): Check {
  return hasFields({
    blackLead: isNumber,
    suggestions: listOf(isWhole(PASS, width * height - 1)),
    confidence: optional(
      (value: unknown): boolean => isNumber(value) && Number(value) >= 0 && Number(value) <= 1,
    ),
    ownership: matches(new RegExp(`^[a-u]{${width * height}}$`)),
  });
}

export function isStudyOn({ width, height }: Size): Check {
  const isPoint = isWhole(PASS, width * height - 1);
  const areOnBoard = listOf(isWhole(0, width * height - 1));
  const isMove = hasFields({ colour: isOneOf('black', 'white'), point: isPoint });
  return hasFields({
    moveNumber: isWhole(1, Number.MAX_SAFE_INTEGER),
    played: isMove,
    best: isPoint,
    pointsLost: isNumber,
    blackLeadBefore: isNumber,
    blackLeadAfter: isNumber,
    bestLine: listOf(isMove),
    finding: hasFields({ cause: isText, stones: areOnBoard, points: areOnBoard, line: listOf(isMove) }),
  });
}
