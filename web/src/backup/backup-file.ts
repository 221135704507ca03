// Everything that Ponnuki stores, bar the network, as one JSON file. See docs/formats.md.

import type { Database, GameSummary, StoredGame } from '../storage/database';
import { hasFields, isOneOf, isWhole } from '../storage/shape';

const FORMAT = 'ponnuki-backup';
const VERSION = 1;
/** Browsers hold no string much longer, and 2,000 reviewed 19×19 games take well under this. */
export const MAX_BACKUP_BYTES = 400 * 2 ** 20;

const LISTS = ['games', 'imports', 'trees', 'reviews', 'puzzles', 'values', 'slots', 'setAside'] as const;

/** No item has been checked yet. */
export type Backup = Record<(typeof LISTS)[number], unknown[]>;

export type BackupFault = 'tooLarge' | 'unreadable' | 'notBackup' | 'cutShort' | 'newer' | 'incomplete';

function keyed(keys: readonly string[], values: readonly unknown[]): object[] {
  return keys.map((key: string, index: number): object => ({ key, content: values[index] }));
}

/** Read in one transaction, so that it is of one moment. */
export async function gatherBackup(store: Database): Promise<Backup> {
  const transaction = store.transaction([...LISTS, 'summaries'] as const);
  const from = transaction.objectStore.bind(transaction);
  const summaries = new Map(
    (await from('summaries').getAll()).map((summary: GameSummary): [string, GameSummary] => [
      summary.id,
      summary,
    ]),
  );
  return {
    games: (await from('games').getAll()).map(({ id, record }: StoredGame): object => {
      const { slot = 'play', updated = 0 } = summaries.get(id) ?? {};
      return { id, slot, updated, record };
    }),
    imports: await from('imports').getAll(),
    trees: await from('trees').getAll(),
    reviews: await from('reviews').getAll(),
    puzzles: await from('puzzles').getAll(),
    values: keyed(await from('values').getAllKeys(), await from('values').getAll()),
    slots: keyed(await from('slots').getAllKeys(), await from('slots').getAll()),
    setAside: await from('setAside').getAll(),
  };
}

export function backupText(backup: Backup): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export async function readBackup(file: Blob): Promise<Backup | BackupFault> {
  if (file.size > MAX_BACKUP_BYTES) return 'tooLarge';
  const text = await file.text().catch((): undefined => undefined);
  if (text === undefined) return 'unreadable';
  let found: Record<string, unknown>;
  try {
    found = JSON.parse(text);
  } catch {
    return text.slice(0, 100).includes(FORMAT) ? 'cutShort' : 'notBackup';
  }
  if (!hasFields({ format: isOneOf(FORMAT), version: isWhole(1, Number.MAX_VALUE) })(found))
    return 'notBackup';
  if (found.version !== VERSION) return 'newer';
  return LISTS.every((list: string): boolean => Array.isArray(found[list]))
    ? (found as Backup)
    : 'incomplete';
}
