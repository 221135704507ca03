// The shapes of src/wire/clock_json.h.

import * as v from 'valibot';
import { perColour, whole } from './values';

/** Times are in seconds. The engine reads only the fields that the system needs, and gives 0 for the rest. */
export const TimeRules = v.object({
  system: v.picklist(['absolute', 'fischer', 'byoYomi', 'canadian']),
  main: v.number(),
  increment: v.number(),
  period: v.number(),
  periods: whole(0),
  stones: whole(0),
});
export type TimeRules = v.InferOutput<typeof TimeRules>;

/** Null for a side without a clock. */
export const Clocks = perColour(v.nullable(TimeRules));
export type Clocks = v.InferOutput<typeof Clocks>;

/** `count` is 0 in main time; then the periods left, or the stones due in a Canadian period. */
export const TimeLeft = v.object({ seconds: v.number(), count: v.number() });
export type TimeLeft = v.InferOutput<typeof TimeLeft>;

export const TimesLeft = perColour(v.nullable(TimeLeft));
export type TimesLeft = v.InferOutput<typeof TimesLeft>;
