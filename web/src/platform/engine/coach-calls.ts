// The calls of src/wasm/thinking/coach_calls.cpp. `game` is SGF.

import * as v from 'valibot';
import { Finding, Glance, NamedStones, Study } from './coach-values';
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

export const turningPoints: ThinkingCall<{ game: string; glances: (Glance | null)[] }, number[]> =
  thinkingCall('turningPoints', Numbers);

export const studyMove: ThinkingCall<{ game: string; number: number }, Study> = thinkingCall(
  'studyMove',
  Study,
);

export const sumUpReview: ThinkingCall<
  { game: string; glances: (Glance | null)[]; studies: Study[] },
  { leads: number[]; moments: number[] }
> = thinkingCall('sumUpReview', v.object({ leads: Numbers, moments: Numbers }));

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
