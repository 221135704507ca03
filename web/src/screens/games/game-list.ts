// What the list of games shows, with the games that have been deleted from it and can still be brought back.

import { signal } from '@preact/signals';
import { readWaiting } from '../../features/practice/stored-puzzles';
import { putBack, type Removed, removeGame } from '../../features/records/deleting';
import { type Entry, readEntries } from '../../features/records/entries';
import { batch } from '../../features/reviews/batch';
import type { Session } from '../../features/session/session';
import { type Database, tryStorage } from '../../platform/storage/database';
import { vacateSlot } from './open-sessions';

interface Deletion {
  entry: Entry;
  parts: Removed;
  /** The session that had the game open. */
  session: Session | undefined;
}

export class GameList {
  /** The newest first. A deleted game keeps its line, which holds its Undo. */
  readonly entries = signal<readonly Entry[]>([]);
  readonly deletions = signal<ReadonlyMap<string, Deletion>>(new Map());
  /** How many wait in the practice list. */
  readonly moments = signal(0);

  async refresh(): Promise<void> {
    const [stored = []] = await Promise.all([tryStorage(readEntries), this.countMoments()]);
    // A deleted game that is stored again has come back with a backup.
    const ids = new Set(stored.map(({ id }: Entry): string => id));
    const deletions = [...this.deletions.peek()].filter(([id]: [string, Deletion]): boolean => !ids.has(id));
    this.deletions.value = new Map(deletions);
    this.entries.value = [
      ...stored,
      ...deletions.map(([, { entry }]: [string, Deletion]): Entry => entry),
    ].sort((a: Entry, b: Entry): number => b.updated - a.updated);
  }

  /** False when nothing was deleted. */
  async delete(entry: Entry): Promise<boolean> {
    await batch.giveUp(entry.id);
    const session = await vacateSlot(entry);
    const parts = await tryStorage((store: Database): Promise<Removed> => removeGame(store, entry.id));
    // A second press finds nothing left, and must not replace what the first one kept.
    if (!parts || this.deletions.peek().has(entry.id)) return false;
    this.deletions.value = new Map(this.deletions.peek()).set(entry.id, { entry, parts, session });
    await this.countMoments();
    return true;
  }

  async undelete({ id }: Entry): Promise<boolean> {
    const deletion = this.deletions.peek().get(id);
    if (!deletion || !(await tryStorage((store: Database): Promise<true> => putBack(store, deletion.parts))))
      return false;
    await deletion.session?.resume(id);
    const others = new Map(this.deletions.peek());
    others.delete(id);
    this.deletions.value = others;
    await this.countMoments();
    return true;
  }

  private async countMoments(): Promise<void> {
    this.moments.value = (await tryStorage(readWaiting))?.count ?? 0;
  }
}
