// What is kept of each sitting with a problem or a moment. scheduling.ts works out from it when the next is due.

import * as v from 'valibot';
import { Time } from '../../platform/storage/format';

const Try = v.object({ time: Time, outcome: v.picklist(['missed', 'hinted', 'solved']) });
export type Try = v.InferOutput<typeof Try>;

export const Practised = v.object({
  /** The oldest first. */
  tries: v.optional(v.array(Try), []),
  /** When it next comes up. Null when it is not in the queue. */
  due: v.nullable(Time),
});
export type Practised = v.InferOutput<typeof Practised>;

/** The tries of both copies, with the date of whichever was tried last. `own` itself if that is no news. */
export function mergeTries<Item extends Practised>(own: Item, restored: Item): Item {
  const added = restored.tries.filter(
    ({ time }: Try): boolean => !own.tries.some((known: Try): boolean => known.time === time),
  );
  if (added.length === 0) return own;
  const tries = [...own.tries, ...added].sort((one: Try, other: Try): number => one.time - other.time);
  return { ...own, tries, due: tries.at(-1) === added.at(-1) ? restored.due : own.due };
}
