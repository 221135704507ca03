// What a link can carry.

import * as v from 'valibot';
import type { Letter } from '../../platform/engine/sharing-calls';
import { type LinkFault, type Parcel, pack, unpack } from './packing';
import { itemsSgf, sgfItems } from './sgf-items';

export const MOST_PROBLEMS = 200;

export type Shared =
  | { kind: 'position' | 'game'; sgf: string }
  /** Each is one game of SGF, or the id of one of ours. */
  | { kind: 'problems'; name: string; problems: readonly string[] }
  | { kind: 'friend'; id: string; letter: Letter };

const SgfItem = v.union([v.string(), v.number(), v.literal(true)]);
type SgfItem = v.InferOutput<typeof SgfItem>;

const Known = v.variant('kind', [
  v.object({ kind: v.picklist(['position', 'game']), items: v.array(SgfItem) }),
  v.object({ kind: v.literal('problems'), name: v.string(), items: v.array(v.nullable(SgfItem)) }),
  v.object({
    kind: v.literal('friend'),
    id: v.pipe(v.string(), v.regex(/^[a-z0-9]{1,24}$/)),
    terms: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
    // The engine refuses deeper JSON too, but only after it has been written out for it.
    items: v.array(
      v.union([v.number(), v.record(v.string(), v.union([v.string(), v.number(), v.array(v.number())]))]),
    ),
  }),
]);

function parcelOf(shared: Shared): Parcel {
  switch (shared.kind) {
    case 'position':
    case 'game':
      return { kind: shared.kind, items: sgfItems(shared.sgf) };
    case 'problems':
      return {
        kind: shared.kind,
        name: shared.name,
        items: shared.problems.flatMap((each: string): unknown[] => [...sgfItems(each), null]),
      };
    case 'friend': {
      const { events, ...terms } = shared.letter;
      return { kind: shared.kind, id: shared.id, terms, items: events };
    }
  }
}

/** Null ends each. */
function problemsOf(items: readonly (SgfItem | null)[]): string[] {
  const problems: string[] = [];
  const pending: SgfItem[] = [];
  for (const item of items) {
    if (item === null) problems.push(itemsSgf(pending.splice(0)));
    else pending.push(item);
  }
  return problems;
}

/** The part of its address from the # on. Undefined when it is too large for a link. */
export function fragmentOf(shared: Shared): string | undefined {
  if (shared.kind === 'problems' && shared.problems.length > MOST_PROBLEMS) return undefined;
  const text = pack(parcelOf(shared));
  return text && `#/link/${text}`;
}

/** `check` tells this link from any other. What it carries has the right shape, and is otherwise unchecked. */
export function readLink(written: string): (Shared & { check: string }) | LinkFault {
  const unpacked = unpack(written);
  if (typeof unpacked === 'string') return unpacked;
  const { parcel, check } = unpacked;
  if (!v.is(Known, parcel)) return 'damaged';
  if (parcel.kind === 'friend')
    return { check, kind: parcel.kind, id: parcel.id, letter: { ...parcel.terms, events: parcel.items } };
  if (parcel.kind !== 'problems') return { check, kind: parcel.kind, sgf: itemsSgf(parcel.items) };
  const problems = problemsOf(parcel.items);
  if (problems.length > MOST_PROBLEMS) return 'tooLong';
  return problems.length === 0 ? 'damaged' : { check, kind: parcel.kind, name: parcel.name, problems };
}
