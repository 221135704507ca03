// Who plays on this device. Each player has a database of their own, so nothing else need know of the others.

import { signal } from '@preact/signals';
import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { Id } from './format';

/** Owns the database that a device has before any player is named. That one also holds the networks, for all. */
export const FIRST_PLAYER = 'first';

const Player = v.object({ id: Id, name: v.string() });
export type Player = v.InferOutput<typeof Player>;

/** Empty until a player is named. */
export const roster = signal<readonly Player[]>([]);

const TAB_KEY = 'ponnuki-player';
let here = FIRST_PLAYER;

/** Tells the other tabs of a change. */
export const rosterNews = new BroadcastChannel('ponnuki-roster');

export function playerHere(): string {
  return here;
}

/** Runs `work` on the roster's database, whose one store is `players`, and then reads it. Rejects when storage fails. */
export async function withRoster(work?: (store: IDBPDatabase) => Promise<unknown>): Promise<void> {
  const store = await openDB('ponnuki-roster', 1, {
    upgrade: (created: IDBPDatabase): unknown => created.createObjectStore('players', { keyPath: 'id' }),
  });
  try {
    await work?.(store);
    roster.value = (await store.getAll('players')).filter((row: unknown): boolean => v.is(Player, row));
  } finally {
    store.close();
  }
}

export function findPlayer(id: string | null): Player | undefined {
  return roster.value.find((player: Player): boolean => player.id === id);
}

/** Must be called before anything is read. False when several play here, and this tab has yet to ask which. */
export async function seatPlayer(): Promise<boolean> {
  try {
    await withRoster();
    const chosen = roster.value.length > 0 ? findPlayer(sessionStorage.getItem(TAB_KEY)) : undefined;
    here = (chosen ?? findPlayer(FIRST_PLAYER) ?? roster.value[0])?.id ?? FIRST_PLAYER;
    rosterNews.addEventListener('message', async (): Promise<void> => {
      await withRoster();
      if (!findPlayer(here)) location.reload();
    });
    return chosen !== undefined || roster.value.length < 2;
  } catch {
    // Without storage, there is nobody to tell apart.
    return true;
  }
}

/** For as long as the tab lasts. It takes effect when the page is next loaded. */
export function rememberPlayer(id: string): void {
  sessionStorage.setItem(TAB_KEY, id);
}
