// What cannot be read is never dropped: it is moved to this store as it was found.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Kind, Outcome, Restoring, Row, Writing } from './kind';

const SetAside = v.object({
  /** Where it was: a store and a key, or `backup` and the name of a list. */
  store: v.string(),
  key: v.string(),
  reason: v.string(),
  content: v.optional(v.unknown()),
});
type SetAside = v.InferOutput<typeof SetAside>;

/** What to tell the player of the last thing that was set aside. */
export const lastSetAside = signal<{ words: string } | null>(null);

/** Moves a row out of its store. The transaction must cover `setAside` too. */
export async function setAside(
  transaction: Writing,
  store: string,
  { key, value }: Row,
  reason: string,
  words: string,
): Promise<void> {
  await transaction
    .objectStore('setAside')
    .add({ store, key: String(key), reason, content: value } satisfies SetAside);
  await transaction.objectStore(store).delete(key);
  lastSetAside.value = { words };
}

/** What the store holds, as JSON, for as long as one backup is being restored. */
let known: Set<string> | undefined;

/** Restoring the same file twice adds nothing the second time. */
export async function setAsideOnce(transaction: Writing, item: SetAside): Promise<Outcome> {
  const store = transaction.objectStore('setAside');
  known ??= new Set((await store.getAll()).map((each: unknown): string => JSON.stringify(each)));
  const text = JSON.stringify(item);
  if (known.has(text)) return 'unchanged';
  known.add(text);
  await store.add(item);
  return 'added';
}

export const setAsideKind: Kind = {
  store: 'setAside',
  since: 1,
  keys: { autoIncrement: true },
  backup: {
    entryOf: ({ value }: Row): unknown => value,
    restore: async (entry: unknown, { transaction }: Restoring): Promise<Outcome> =>
      v.is(SetAside, entry) ? setAsideOnce(transaction, entry) : 'unreadable',
    afterRestoring: async (): Promise<void> => {
      known = undefined;
    },
  },
};
