// How a backup's records join those that are here.

import * as v from 'valibot';
import { mergeRecords, writeSource } from '../../platform/engine/sgf-calls';
import type { Outcome, Restoring, Writing } from '../../platform/storage/kind';
import { playedSource } from './played-source';
import { findGame, sisterId } from './stored-games';
import { findTree, ImportSummary, putImport, putTree, readTree } from './stored-trees';
import { STORED_YOU, youAs } from './unnamed-player';

/** Undefined when the two are different games, which must then both be kept. */
async function mergeVariations(
  transaction: Writing,
  id: string,
  own: string,
  other: string,
): Promise<Outcome | undefined> {
  if (own === other) return 'unchanged';
  const merged = mergeRecords({ own, other });
  if (!merged) return undefined;
  // Merging also rewrites the text, which alone is no news.
  if (merged.sgf === mergeRecords({ own, other: own })?.sgf) return 'unchanged';
  await putTree(transaction, id, merged.sgf);
  return 'updated';
}

/** Undefined unless `id` is a game played here that takes these variations. */
async function restoreToPlayed(transaction: Writing, id: string, sgf: string): Promise<Outcome | undefined> {
  const played = await findGame(transaction, id);
  if (!played) return undefined;
  const own = await findTree(transaction, id);
  if (own === undefined) {
    await putTree(transaction, id, sgf);
    return 'updated';
  }
  // The game may have gone on since either was written, so both are first brought up to its last move.
  const source = { ...playedSource(played.game, Date.now(), STORED_YOU), renaming: youAs(STORED_YOU) };
  const [mine, theirs] = [own, sgf].map((each: string): string | null =>
    writeSource({ ...source, sgf: each }),
  );
  return mine && theirs ? mergeVariations(transaction, id, mine, theirs) : undefined;
}

/** While a backup is restored: the date of each opened record, which its line has and its tree does not. */
export const restoredDates = new Map<string, number>();

/** Variations join those of the same game here. Any other record gets a line of its own in the list. */
export async function restoreTree(entry: unknown, { transaction, renamed }: Restoring): Promise<Outcome> {
  const read = readTree(entry);
  if ('fault' in read) return 'unreadable';
  const { id: backedUp, game } = read.value;
  const home = renamed.get(backedUp) ?? backedUp;
  const joined = await restoreToPlayed(transaction, home, game.sgf);
  if (joined) return joined;

  const updated = restoredDates.get(backedUp);
  for (let id = home; ; id = sisterId(id)) {
    if (await transaction.objectStore('games').count(id)) continue;
    const own = await findTree(transaction, id);
    const outcome = own === undefined ? 'added' : await mergeVariations(transaction, id, own, game.sgf);
    if (!outcome) continue;
    // The line is made afresh, so that the list shows what the record really holds.
    if (own === undefined) await putImport(transaction, id, updated ?? Date.now(), game);
    if (updated !== undefined) renamed.set(backedUp, id);
    return outcome;
  }
}

/** A line is written together with its tree, so that a restore which stops half-way leaves none that leads nowhere. */
export async function restoreImport(entry: unknown): Promise<Outcome> {
  if (!v.is(ImportSummary, entry)) return 'unreadable';
  restoredDates.set(entry.id, entry.updated);
  return 'unchanged';
}
