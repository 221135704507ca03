import { type Signal, signal } from '@preact/signals';
import { committed, type Database, tryStorage } from './database';
import { reasonToSetAside, setAside } from './set-aside';

export interface ValueFormat<T> {
  key: string;
  version: number;
  initial: T;
  /** Checks what was stored, by this version or an earlier one. Undefined when it is damaged. */
  read(stored: unknown): T | undefined;
}

type Update<T> = (old: T) => T;

/** Something small that outlives the page, such as settings or progress. Reading `value` subscribes. */
export class StoredValue<T> {
  private readonly current: Signal<T>;
  /** Made here and not yet stored. */
  private readonly pending: Update<T>[] = [];
  private queue: Promise<void> = Promise.resolve();

  constructor(readonly format: ValueFormat<T>) {
    this.current = signal(format.initial);
  }

  get value(): T {
    return this.current.value;
  }

  /** Call it before first use, and again to see what other tabs have written. */
  load(): Promise<void> {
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

  private async sync(store: Database): Promise<void> {
    const { key, version, initial, read } = this.format;
    const applyAll = (changes: Update<T>[], start: T): T =>
      changes.reduce((value: T, change: Update<T>): T => change(value), start);
    const changes = [...this.pending];
    const transaction = store.transaction(['values', 'setAside'], 'readwrite');
    const written = await committed(transaction, async (): Promise<T> => {
      const values = transaction.objectStore('values');
      const stored = await values.get(key);
      const reason = reasonToSetAside(stored, version);
      const found = stored && reason !== 'newer' ? read(stored.value) : undefined;
      if (stored !== undefined && found === undefined) {
        await setAside(transaction.objectStore('setAside'), {
          store: 'values',
          key,
          reason,
          content: stored,
        });
        await values.delete(key);
      }
      const value = applyAll(changes, found ?? initial);
      if (changes.length > 0) await values.put({ version, value }, key);
      return value;
    });
    this.pending.splice(0, changes.length);
    this.current.value = applyAll(this.pending, written);
  }
}

/** A `read` for a flat object: a field that is missing, or of another type, takes its initial value. */
export function readFields<T extends object>(initial: T): (stored: unknown) => T | undefined {
  return (stored: unknown): T | undefined => {
    if (typeof stored !== 'object' || stored === null) return undefined;
    const value = { ...stored, ...initial };
    for (const field of Object.keys(initial) as (keyof T)[]) {
      const found = (stored as T)[field];
      if (typeof found === typeof initial[field]) Object.assign(value, { [field]: found });
    }
    return value;
  };
}
