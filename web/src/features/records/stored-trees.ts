// Records as SGF: those opened from files, and games played here once they have variations. See docs/formats.md.

import { select } from '@lingui/core/macro';
import * as v from 'valibot';
import { shortened, wellFormed } from '../../platform/browser/unicode';
import { type ReadGame, RecordSummary, readGames } from '../../platform/engine/sgf-calls';
import { type Database, write } from '../../platform/storage/database';
import { type Format, Id, newId, type Read, readFormat, Time } from '../../platform/storage/format';
import type { Writing } from '../../platform/storage/kind';
import { setAside } from '../../platform/storage/set-aside';

const VERSION = 1;
const TREE: Format<{ id: string; sgf: string }> = {
  version: VERSION,
  schema: v.object({ id: Id, sgf: v.string() }),
};

/** The list's line for a record that was opened here. The record itself is the tree with the same id. */
export const ImportSummary = v.object({
  ...RecordSummary.entries,
  version: v.literal(VERSION),
  id: Id,
  updated: Time,
});
export type ImportSummary = v.InferOutput<typeof ImportSummary>;

/** A file may give a name of any length, and every line of the list is read at once. */
const LONGEST_FIELD = 200;

/** The SGF is parsed too, since a text that is cut short is still a text. Needs the SGF module. */
export function readTree(stored: unknown): Read<{ id: string; stored: string; game: ReadGame }> {
  const read = readFormat(TREE, stored, stored);
  if ('fault' in read) return read;
  const { id, sgf } = read.value;
  const parsed = readGames({ text: wellFormed(sgf), mostGames: 1 });
  const game = 'games' in parsed ? parsed.games[0] : undefined;
  return game && 'sgf' in game ? { value: { id, stored: sgf, game } } : { fault: 'damaged' };
}

/** One that cannot be read is set aside, and leaves the list with it. */
export async function findTree(transaction: Writing, id: string): Promise<string | undefined> {
  const value = await transaction.objectStore('trees').get(id);
  if (value === undefined) return undefined;
  const read = readTree(value);
  if ('value' in read) return read.value.stored;
  const { fault } = read;
  const words = select(fault, {
    newer: 'A stored record comes from a newer version of Ponnuki. It has been set aside and kept.',
    other: 'A stored record is damaged. It has been set aside and kept.',
  });
  await setAside(transaction, 'trees', { key: id, value }, fault, words);
  await transaction.objectStore('imports').delete(id);
  return undefined;
}

/** Needs the SGF module. */
export function readSgf(store: Database, id: string): Promise<string | undefined> {
  return write(
    store,
    ['trees', 'imports', 'setAside'],
    (transaction: Writing): Promise<string | undefined> => findTree(transaction, id),
  );
}

export async function putTree(transaction: Writing, id: string, sgf: string): Promise<void> {
  await transaction.objectStore('trees').put({ version: VERSION, id, sgf });
}

export async function putImport(
  transaction: Writing,
  id: string,
  updated: number,
  { sgf, summary }: Imported,
): Promise<void> {
  const line: ImportSummary = { ...summary, version: VERSION, id, updated };
  for (const field of ['black', 'white', 'title', 'date', 'result'] as const) {
    line[field] = shortened(line[field], LONGEST_FIELD);
  }
  await Promise.all([transaction.objectStore('imports').put(line), putTree(transaction, id, sgf)]);
}

type Imported = Pick<ReadGame, 'sgf' | 'summary'>;

/** Stores all or none, so that the list shows them in this order. Gives their ids. */
export function addImports(store: Database, games: readonly Imported[]): Promise<string[]> {
  const now = Date.now();
  return write(
    store,
    ['imports', 'trees'],
    (transaction: Writing): Promise<string[]> =>
      Promise.all(
        games.map(async (game: Imported, index: number): Promise<string> => {
          const id = newId();
          await putImport(transaction, id, now - index, game);
          return id;
        }),
      ),
  );
}

/** For a record that brings its own id. Whatever is stored under that id already stays as it is. */
export function addImportOnce(store: Database, id: string, game: Imported): Promise<true> {
  return write(store, ['imports', 'trees', 'games'], async (transaction: Writing): Promise<true> => {
    const rows = await Promise.all(
      ['trees', 'games'].map((name: string): Promise<number> => transaction.objectStore(name).count(id)),
    );
    if (!rows.some(Boolean)) await putImport(transaction, id, Date.now(), game);
    return true;
  });
}

/** False, with nothing written, when the stored tree is no longer `seen` or its game is gone: another tab has been here. */
export function replaceTree(
  store: Database,
  id: string,
  seen: string | undefined,
  game: Imported,
): Promise<boolean> {
  return write(store, ['trees', 'games', 'imports'], async (transaction: Writing): Promise<boolean> => {
    const line: unknown = await transaction.objectStore('imports').get(id);
    const isListed = line !== undefined || (await transaction.objectStore('games').count(id)) > 0;
    if (!isListed || (await transaction.objectStore('trees').get(id))?.sgf !== seen) return false;
    if (v.is(ImportSummary, line)) await putImport(transaction, id, line.updated, game);
    else await putTree(transaction, id, game.sgf);
    return true;
  });
}
