// What a feature declares about the data that it stores. The database, the backup and deleting a game all
// work from these declarations, which app/stored.ts lists.

import type { IDBPDatabase, IDBPTransaction } from 'idb';

export type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

export interface Row {
  key: IDBValidKey;
  value: unknown;
}

/** What restoring one entry of a backup did. An unreadable one is set aside. */
export type Outcome = 'added' | 'updated' | 'unchanged' | 'unreadable';

export interface Restoring {
  /** Over every store. Awaiting anything but its requests would end it. */
  transaction: Writing;
  /** A game of the backup that has parted from the copy here gets another id. This maps the old id to it. */
  renamed: Map<string, string>;
}

export interface BackupRules {
  /** A row as the backup holds it. */
  entryOf(row: Row, store: IDBPDatabase): unknown;
  /** Joins an entry, which may be anything at all, to what is here. It never removes anything. */
  restore(entry: unknown, restoring: Restoring): Promise<Outcome>;
  /** Loads whatever `restore` needs. */
  beforeRestoring?(): Promise<unknown>;
  afterRestoring?(): Promise<unknown>;
}

/** One object store of the database, and one list of the backup. */
export interface Kind {
  store: string;
  /** The version of the database that adds the store. A new store takes one more than any has so far. */
  since: number;
  keys: IDBObjectStoreParameters;
  /** Fields to sort and count by, each with the version of the database that adds its index. */
  indexes?: Readonly<Record<string, number>>;
  /** A row's key is a game's id, or starts with that and a slash. It is deleted with the game. */
  isPartOfGame?: boolean;
  /** A store stays out of the backup only if it can be had again, and says how. */
  backup: BackupRules | 'rebuiltOnRestoring' | 'downloadedAgain';
}
