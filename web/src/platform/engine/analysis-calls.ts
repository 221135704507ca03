// The calls of src/wasm/thinking/analysis_calls.cpp.

import * as v from 'valibot';
import { Glance } from './coach-values';
import { type ThinkingCall, thinkingCall } from './thinking-module';
import { Move, Point, type Position } from './values';

/** The lead and the chance are those of the side that plays it. `line` starts with it. */
const Candidate = v.object({ point: Point, lead: v.number(), win: v.number(), line: v.array(Move) });
export type Candidate = v.InferOutput<typeof Candidate>;

const Searched = v.object({
  ...Glance.entries,
  /** Best first. */
  candidates: v.array(Candidate),
  visits: v.number(),
  isFinished: v.boolean(),
});
export type Searched = v.InferOutput<typeof Searched>;

/** Searches on for `seconds`, from wherever the calls before have got to. */
export const analysePosition: ThinkingCall<
  { position: Position; seconds: number; isDeep: boolean },
  Searched
> = thinkingCall('analysePosition', Searched);
