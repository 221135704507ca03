// For each slot, the id of the game that it has open.

import * as v from 'valibot';
import { Id } from '../../platform/storage/format';
import type { Kind, Outcome, Restoring, Row, Writing } from '../../platform/storage/kind';
import { GameSummary } from './stored-games';

const BackedUpSlot = v.object({ key: Id, content: Id });

export async function openIdOf(transaction: Writing, slot: string): Promise<string | undefined> {
  const id = await transaction.objectStore('slots').get(slot);
  return typeof id === 'string' ? id : undefined;
}

/** A slot that has a game under way, or finished, keeps it. */
async function restoreSlot(entry: unknown, { transaction, renamed }: Restoring): Promise<Outcome> {
  if (!v.is(BackedUpSlot, entry)) return 'unreadable';
  const id = renamed.get(entry.content) ?? entry.content;
  const own = await transaction.objectStore('summaries').get((await openIdOf(transaction, entry.key)) ?? '');
  const isInUse = v.is(GameSummary, own) && (own.moves > 0 || own.result !== null);
  if (isInUse || (await transaction.objectStore('games').count(id)) === 0) return 'unchanged';
  await transaction.objectStore('slots').put(id, entry.key);
  return 'updated';
}

export const slotsKind: Kind = {
  store: 'slots',
  since: 1,
  keys: {},
  backup: { entryOf: ({ key, value }: Row): unknown => ({ key, content: value }), restore: restoreSlot },
};
