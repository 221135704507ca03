// Adds a checked backup to what is stored, in one transaction. Nothing stored is removed or made older.

import type { IDBPTransaction } from 'idb';
import type { GameRecord } from '../engine/game';
import type { ImportSummary } from '../records/shelf';
import type { Database, Schema, SetAside } from '../storage/database';
import type { Checked, SoundGame } from './checking';

const STORES = ['games', 'summaries', 'imports', 'trees', 'reviews', 'puzzles', 'slots', 'setAside'] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether `later` is `earlier`, or has merely gone on from it. A stored record may be damaged. */
function goesOnFrom(later: GameRecord | undefined, earlier: GameRecord | undefined): boolean {
  if (!Array.isArray(later?.events) || !Array.isArray(earlier?.events)) return false;
  return (
    isSame(later.setup, earlier.setup) && isSame(later.events.slice(0, earlier.events.length), earlier.events)
  );
}

/** Where a game that differs from the one stored under its id goes next. The same file always gives the same. */
function sisterId(id: string): string {
  return `${id}~`;
}

/** Gives the id under which the game now is, and whether anything was written. */
async function mergeGame(
  transaction: Transaction,
  { record, summary }: SoundGame,
): Promise<[string, boolean]> {
  for (let { id } = summary; ; id = sisterId(id)) {
    const stored = await transaction.objectStore('games').get(id);
    if (stored && goesOnFrom(stored.record, record)) return [id, false];
    if (stored ? !goesOnFrom(record, stored.record) : await transaction.objectStore('imports').count(id))
      continue;
    await transaction.objectStore('games').put({ id, revision: (stored?.revision ?? 0) + 1, record });
    await transaction.objectStore('summaries').put({ ...summary, id });
    return [id, true];
  }
}

async function mergeImport(
  transaction: Transaction,
  summary: ImportSummary,
  sgf: string,
): Promise<[string, boolean]> {
  for (let { id } = summary; ; id = sisterId(id)) {
    const stored = await transaction.objectStore('trees').get(id);
    if ((stored && stored.sgf !== sgf) || (await transaction.objectStore('games').count(id))) continue;
    const isNew = (await transaction.objectStore('imports').count(id)) === 0;
    if (isNew) await transaction.objectStore('imports').put({ ...summary, id });
    await transaction.objectStore('trees').put({ version: summary.version, id, sgf });
    return [id, isNew];
  }
}

async function mergeAll(transaction: Transaction, checked: Checked): Promise<number> {
  const homes = new Map<string, string>();
  let added = 0;
  const note = (from: string, [id, isWritten]: [string, boolean]): void => {
    homes.set(from, id);
    if (isWritten) added++;
  };
  for (const game of checked.games) note(game.summary.id, await mergeGame(transaction, game));

  const imports = new Map(
    checked.imports.map((summary: ImportSummary): [string, ImportSummary] => [summary.id, summary]),
  );
  const aside: SetAside[] = [...checked.setAside, ...checked.rejected];
  for (const tree of checked.trees) {
    const summary = imports.get(tree.id);
    const id = homes.get(tree.id);
    if (summary) note(tree.id, await mergeImport(transaction, summary, tree.sgf));
    else if (id === undefined)
      aside.push({ store: 'backup', key: 'trees', reason: 'no game', content: tree });
    else if (!(await transaction.objectStore('trees').count(id)))
      await transaction.objectStore('trees').put({ ...tree, id });
  }
  for (const review of checked.reviews) {
    const id = homes.get(review.id);
    const reviews = transaction.objectStore('reviews');
    if (id !== undefined && !(await reviews.get(id))?.isComplete) await reviews.put({ ...review, id });
  }
  for (const puzzle of checked.puzzles) {
    const puzzles = transaction.objectStore('puzzles');
    if (!(await puzzles.count(puzzle.id))) await puzzles.put(puzzle);
  }
  for (const { key, content } of checked.slots) {
    const slots = transaction.objectStore('slots');
    const id = homes.get(content);
    if (id !== undefined && !(await slots.count(key))) await slots.put(id, key);
  }

  const kept = new Set(
    (await transaction.objectStore('setAside').getAll()).map((item: SetAside): string =>
      JSON.stringify(item),
    ),
  );
  for (const item of aside) {
    if (!kept.has(JSON.stringify(item))) await transaction.objectStore('setAside').add(item);
  }
  return added;
}

/** Gives the number of games that were added or brought up to date. On any failure nothing is written. */
export async function mergeBackup(store: Database, checked: Checked): Promise<number> {
  const transaction = store.transaction(STORES, 'readwrite');
  const merging = mergeAll(transaction, checked).catch((error: unknown): never => {
    // A failed request has aborted it already; a value that cannot be stored has not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([merging, transaction.done]))[0];
}
