import { select } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Database, tryStorage, write } from './database';
import { type Fault, type Format, Id, type Read, readFormat } from './format';
import type { Kind, Outcome, Restoring, Row, Writing } from './kind';
import { setAside } from './set-aside';

export interface ValueDeclaration<T> extends Format<T> {
  key: string;
  initial: T;
  /** What a restore leaves. `own` is the initial value on a device that has stored none. */
  merge(own: T, restored: T): T;
}

type Update<T> = (old: T) => T;

const Holder = v.object({ value: v.unknown() });
const Entry = v.object({ key: Id, content: v.looseObject({ version: v.number() }) });

/** The keys in app/stored.ts. */
const listed = new Set<string>();

function setAsideWords(key: string, fault: Fault): string {
  return select(fault, {
    newer: `The stored “${key}” data comes from a newer version of Ponnuki. It has been set aside and kept.`,
    other: `The stored “${key}” data is damaged. It has been set aside and kept.`,
  });
}

/** Something small that outlives the page, such as settings or progress. Reading `value` subscribes. */
export class StoredValue<T> {
  readonly key: string;
  private readonly current: Signal<T>;
  /** Made here and not yet stored. */
  private readonly pending: Update<T>[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(private readonly declaration: ValueDeclaration<T>) {
    this.key = declaration.key;
    this.current = signal(declaration.initial);
  }

  get value(): T {
    return this.current.value;
  }

  /** Call it before first use, and again to see what other tabs have written. */
  load(): Promise<void> {
    // Left off the list, a value would be backed up but never merged.
    if (!listed.has(this.key)) throw new RangeError(`${this.key} is not in app/stored.ts`);
    this.queue = this.queue.then(
      (): Promise<void> => tryStorage((store: Database): Promise<void> => this.sync(store)),
    );
    return this.queue;
  }

  /**
   * Shows at once. `change` runs again inside the transaction, on what is stored by then, so two tabs
   * never undo each other: it must have no side effects.
   */
  update(change: Update<T>): Promise<void> {
    this.current.value = change(this.current.peek());
    this.pending.push(change);
    return this.load();
  }

  /** The value in any player's database, after `changes`. */
  within(store: Database, ...changes: Update<T>[]): Promise<T> {
    return write(
      store,
      ['values', 'setAside'],
      (transaction: Writing): Promise<T> => this.change(transaction, changes),
    );
  }

  async restore(transaction: Writing, content: unknown): Promise<Outcome> {
    const read = this.read(content);
    if ('fault' in read) return 'unreadable';
    await this.change(transaction, [(own: T): T => this.declaration.merge(own, read.value)]);
    return 'updated';
  }

  private read(stored: unknown): Read<T> {
    return readFormat(this.declaration, stored, v.is(Holder, stored) ? stored.value : undefined);
  }

  private async sync(store: Database): Promise<void> {
    const changes = [...this.pending];
    const written = await this.within(store, ...changes);
    this.pending.splice(0, changes.length);
    this.current.value = applyAll(this.pending, written);
  }

  private async change(transaction: Writing, changes: Update<T>[]): Promise<T> {
    const { key, version, initial } = this.declaration;
    const content = await transaction.objectStore('values').get(key);
    const read = content === undefined ? { value: initial } : this.read(content);
    if ('fault' in read) {
      await setAside(
        transaction,
        'values',
        { key, value: content },
        read.fault,
        setAsideWords(key, read.fault),
      );
    }
    const value = applyAll(changes, 'value' in read ? read.value : initial);
    if (changes.length > 0) await transaction.objectStore('values').put({ version, value }, key);
    return value;
  }
}

function applyAll<T>(changes: readonly Update<T>[], start: T): T {
  return changes.reduce((value: T, change: Update<T>): T => change(value), start);
}

type AnyValue = Pick<StoredValue<unknown>, 'key' | 'load' | 'restore'>;

/** The store that all the values share. */
export function valuesKind(values: readonly AnyValue[]): Kind {
  for (const { key } of values) listed.add(key);
  async function restore(entry: unknown, { transaction }: Restoring): Promise<Outcome> {
    if (!v.is(Entry, entry)) return 'unreadable';
    const known = values.find(({ key }: AnyValue): boolean => key === entry.key);
    if (known) return known.restore(transaction, entry.content);
    // A later release's value waits here for that release.
    if (await transaction.objectStore('values').count(entry.key)) return 'unchanged';
    await transaction.objectStore('values').put(entry.content, entry.key);
    return 'added';
  }
  return {
    store: 'values',
    since: 1,
    keys: {},
    backup: {
      entryOf: ({ key, value }: Row): unknown => ({ key, content: value }),
      restore,
      afterRestoring: (): Promise<unknown> =>
        Promise.all(values.map((value: AnyValue): Promise<void> => value.load())),
    },
  };
}
