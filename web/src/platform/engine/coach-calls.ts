// The calls of src/wasm/thinking/coach_calls.cpp. `game` is SGF.

import * as v from 'valibot';
import { Finding, Glance, Grade, GradedMove, NamedStones, Study } from './coach-values';
import type { Ranks } from './explorer-calls';
import type { Situation } from './thinking-calls';
import { type ThinkingCall, thinkingCall } from './thinking-module';
import { Point, type Position } from './values';

const Numbers = v.array(v.number());

export const glanceAtMoves: ThinkingCall<{ game: string; numbers: number[] }, Glance[]> = thinkingCall(
  'glanceAtMoves',
  v.array(Glance),
);

export const glanceAtPosition: ThinkingCall<{ position: Position }, Glance> = thinkingCall(
  'glanceAtPosition',
  Glance,
);

export interface ReviewSoFar {
  game: string;
  glances: (Glance | null)[];
  studies: Study[];
  ranks: Ranks;
}

/** The moves that are still to be studied. Once they are, there may be more. */
export const turningPoints: ThinkingCall<ReviewSoFar, number[]> = thinkingCall('turningPoints', Numbers);

export const studyMove: ThinkingCall<{ game: string; number: number }, Study> = thinkingCall(
  'studyMove',
  Study,
);

const Sum = v.object({
  leads: Numbers,
  wins: Numbers,
  grades: v.array(GradedMove),
  moments: Numbers,
  goodMoves: Numbers,
});
export const sumUpReview: ThinkingCall<ReviewSoFar, v.InferOutput<typeof Sum>> = thinkingCall(
  'sumUpReview',
  Sum,
);

const Hint = v.object({
  point: Point,
  purpose: v.picklist([
    'unknown',
    'captures',
    'traps',
    'escapesAtari',
    'savesGroup',
    'connects',
    'cuts',
    'givesAtari',
    'closesBorder',
    'takesBigPoint',
    'nothingLeft',
  ]),
  ...NamedStones.entries,
});
export type Hint = v.InferOutput<typeof Hint>;
export const findHint: ThinkingCall<Situation, Hint> = thinkingCall('findHint', Hint);

/** `purpose` is what the move does, unless it is a mistake. */
const Explained = v.object({ study: Study, grade: Grade, purpose: v.nullable(Hint) });
export type Explained = v.InferOutput<typeof Explained>;
export const explainMove: ThinkingCall<{ position: Position; point: Point }, Explained> = thinkingCall(
  'explainMove',
  Explained,
);

/** Null unless the last move was a blunder. */
export const checkLastMove: ThinkingCall<{ position: Position }, Study | null> = thinkingCall(
  'checkLastMove',
  v.nullable(Study),
);

const Attempt = v.object({ solved: v.boolean(), pointsLost: v.number(), finding: Finding });
export type Attempt = v.InferOutput<typeof Attempt>;
export const tryPuzzle: ThinkingCall<
  { position: Position; mistake: Point; best: Point; pointsLost: number; point: Point },
  Attempt
> = thinkingCall('tryPuzzle', Attempt);
