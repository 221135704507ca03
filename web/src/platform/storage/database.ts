import { signal } from '@preact/signals';
import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Kind, Writing } from './kind';
import { FIRST_PLAYER, playerHere } from './roster';

export type Database = IDBPDatabase;
export type StorageTrouble = 'blocked' | 'full' | 'newerDatabase';

let declared: readonly Kind[] = [];
const openings = new Map<string, Promise<Database>>();

/** Must be called once, before anything is read. A store that is not in the list does not exist. */
export function declareKinds(all: readonly Kind[]): void {
  declared = all;
}

export function kinds(): readonly Kind[] {
  return declared;
}

function versionsOf({ since, indexes = {} }: Kind): number[] {
  return [since, ...Object.values(indexes)];
}

function upgrade(
  upgraded: Database,
  from: number,
  _to: number | null,
  transaction: IDBPTransaction<unknown, string[], 'versionchange'>,
): void {
  for (const { store, since, keys, indexes = {} } of declared) {
    if (since > from) upgraded.createObjectStore(store, keys);
    for (const [field, added] of Object.entries(indexes)) {
      if (added > from) transaction.objectStore(store).createIndex(field, field);
    }
  }
}

export function databaseName(player: string): string {
  return player === FIRST_PLAYER ? 'ponnuki' : `ponnuki-player-${player}`;
}

/** This tab's player's, unless another is named. Rejects when storage is blocked, and the next call tries again. */
export async function database(player: string = playerHere()): Promise<Database> {
  const forget = (): void => void openings.delete(player);
  try {
    const opening: Promise<Database> =
      openings.get(player) ??
      openDB(databaseName(player), Math.max(...declared.flatMap(versionsOf)), {
        upgrade,
        // A later release, in another tab, must not wait for this one. Nor must a deletion.
        blocking(): void {
          void opening.then((opened: Database): void => opened.close());
          forget();
        },
        terminated: forget,
      });
    openings.set(player, opening);
    return await opening;
  } catch (error: unknown) {
    forget();
    throw error;
  }
}

/** Why storage last failed. It stays set until a game is stored again. */
export const storageTrouble = signal<StorageTrouble | null>(null);

export function troubleOf(error: unknown): StorageTrouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newerDatabase' : 'blocked';
}

/** Runs `work` on the database. When storage fails, it sets storageTrouble and gives undefined. */
export async function tryStorage<T>(work: (store: Database) => Promise<T>): Promise<T | undefined> {
  let store: Database | undefined;
  try {
    store = await database();
    return await work(store);
  } catch (error: unknown) {
    // Anything else is a fault of the page, and must not be blamed on the browser.
    if (!store || error instanceof DOMException) storageTrouble.value = troubleOf(error);
    else reportError(error);
    return undefined;
  }
}

/** Runs `work` in one transaction, and resolves once that is committed. If `work` fails, nothing is written. */
export async function write<T>(
  store: Database,
  names: string[],
  work: (transaction: Writing) => Promise<T>,
): Promise<T> {
  const transaction = store.transaction(names, 'readwrite');
  const working = work(transaction).catch((error: unknown): never => {
    // A failed request has aborted it already; a value that cannot be stored has not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, commit] = await Promise.allSettled([working, transaction.done]);
  // The transaction's own error is the cause of whatever its requests then report.
  if (result.status === 'rejected') throw transaction.error ?? result.reason;
  if (commit.status === 'rejected') throw commit.reason;
  return result.value;
}
