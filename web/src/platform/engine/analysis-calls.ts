// The calls of src/wasm/thinking/analysis_calls.cpp.

import * as v from 'valibot';
import { Glance } from './coach-values';
import { type ThinkingCall, thinkingCall } from './thinking-module';
import type { Position } from './values';

const Searched = v.object({
  ...Glance.entries,
  blackWin: v.number(),
  visits: v.number(),
  isFinished: v.boolean(),
});
export type Searched = v.InferOutput<typeof Searched>;

/** Searches on for `seconds`, from wherever the calls before have got to. */
export const analysePosition: ThinkingCall<{ position: Position; seconds: number }, Searched> = thinkingCall(
  'analysePosition',
  Searched,
);
