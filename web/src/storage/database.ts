import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Puzzle } from '../coach/puzzles';
import type { GameRecord, Result, Setup } from '../engine/game';
import type { Size } from '../engine/values';
import type { ImportSummary, StoredTree } from '../records/shelf';
import type { Review } from '../review/stored-review';
import { dismissNotice, showNotice } from '../shell/notices';
import { storageText } from '../text/storage';

export interface StoredGame {
  id: string;
  /** Counts the writes, so that a tab can tell that another has been here. */
  revision: number;
  /** Unchecked until the engine has opened it. */
  record: GameRecord;
}

/** All that a list of games needs, so that it replays none. */
export interface GameSummary extends Size {
  id: string;
  /** Where it was played: `play`, or a level's slot. */
  slot: string;
  /** Milliseconds since 1970. */
  updated: number;
  bots: Setup['bots'];
  moves: number;
  stones: string;
  /** Null while unfinished. */
  result: Result | null;
}

/** Something that could not be read, kept as it was found. */
export interface SetAside {
  store: 'games' | 'values' | 'trees' | 'reviews' | 'puzzles' | 'backup';
  key: string;
  /** `newer`, `damaged`, or the fault itself. */
  reason: string;
  content: unknown;
}

/** docs/formats.md describes each store. */
export interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  summaries: { key: string; value: GameSummary };
  /** The id of the game that each slot has open. */
  slots: { key: string; value: string };
  values: { key: string; value: { version: number; value: unknown } };
  imports: { key: string; value: ImportSummary };
  trees: { key: string; value: StoredTree };
  reviews: { key: string; value: Review };
  puzzles: { key: string; value: Puzzle };
  setAside: { key: number; value: SetAside };
  files: { key: string; value: ArrayBuffer };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;
let opening: Promise<Database> | undefined;

/** Rejects when storage is blocked. The next call tries again. */
export async function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  try {
    opening ??= openDB<Schema>('ponnuki', VERSION, {
      upgrade(created: Database): void {
        for (const name of ['games', 'summaries', 'imports', 'trees', 'reviews', 'puzzles'] as const) {
          created.createObjectStore(name, { keyPath: 'id' });
        }
        created.createObjectStore('slots');
        created.createObjectStore('values');
        created.createObjectStore('setAside', { autoIncrement: true });
        created.createObjectStore('files');
      },
      // A later release, in another tab, must not wait for this one.
      blocking(_current: number, _wanted: number | null, event: IDBVersionChangeEvent): void {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    return await opening;
  } catch (error: unknown) {
    forget();
    throw error;
  }
}

/** Stays set when the player has closed the notice, until a game is stored again. */
export const hasStorageFailed = signal(false);

/** Runs `work` on the database. When storage fails, tells the player why and gives undefined. */
export async function tryStorage<T>(work: (store: Database) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(await database());
  } catch (error: unknown) {
    const name = error instanceof Error ? error.name : '';
    const causes: Record<string, string> = {
      QuotaExceededError: storageText.full,
      VersionError: storageText.newerDatabase,
    };
    hasStorageFailed.value = true;
    showNotice('storage', causes[name] ?? storageText.blocked);
    return undefined;
  }
}

/** Withdraws the warning of tryStorage. */
export function noteStorageWorks(): void {
  hasStorageFailed.value = false;
  dismissNotice('storage');
}

/** Waits for a transaction's work and its commit together, so that neither failure goes unhandled. */
export async function committed<T>(transaction: { done: Promise<void> }, work: () => Promise<T>): Promise<T> {
  const [result] = await Promise.all([work(), transaction.done]);
  return result;
}
