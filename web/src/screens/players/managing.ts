// Adding, renaming and deleting players. All of it rejects when storage fails.

import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { deleteDB } from 'idb';
import { type Kept, keptPremium } from '../../features/premium/stored-premium';
import { type Settings, settings } from '../../features/settings/settings';
import { shortened, wellFormed } from '../../platform/browser/unicode';
import { type Database, database, databaseName, kinds, write } from '../../platform/storage/database';
import { newId } from '../../platform/storage/format';
import type { Kind, Writing } from '../../platform/storage/kind';
import {
  FIRST_PLAYER,
  findPlayer,
  type Player,
  playerHere,
  rememberPlayer,
  roster,
  rosterNews,
  withRoster,
} from '../../platform/storage/roster';

export const LONGEST_NAME = 40;
/** Several classes. The table of progress opens every player's database. */
export const MOST_PLAYERS = 200;

export function inOrder(players: readonly Player[]): Player[] {
  const { compare } = new Intl.Collator(i18n.locale, { numeric: true });
  return [...players].sort((one: Player, other: Player): number => compare(one.name, other.name));
}

export function tidyName(typed: string): string {
  return shortened(
    wellFormed(typed)
      .normalize()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
    LONGEST_NAME,
  ).trim();
}

function isSameName(one: string, other: string): boolean {
  return one.normalize('NFKC').toLowerCase() === other.normalize('NFKC').toLowerCase();
}

export function playerNamed(name: string): Player | undefined {
  return roster.value.find((player: Player): boolean => isSameName(player.name, name));
}

/** Empty if the player `id`, or a new one, may have this tidy name. */
export function nameFault(name: string, id?: string): string {
  if (!name) return t`Type a name first.`;
  const holder = playerNamed(name);
  if (holder && holder.id !== id) return t`There is already a player called ${name}.`;
  return !id && roster.value.length >= MOST_PLAYERS
    ? t`A device takes at most ${{ most: MOST_PLAYERS }} players.`
    : '';
}

async function changeRoster(change: (store: Database) => Promise<unknown>): Promise<void> {
  await withRoster(change);
  rosterNews.postMessage(null);
}

/** Whoever has played here so far gets a name this way too. Nothing of theirs is moved. */
export function namePlayer(id: string, name: string): Promise<void> {
  return changeRoster(
    (store: Database): Promise<unknown> => store.put('players', { id, name } satisfies Player),
  );
}

/** They start with nothing but the language and the Premium code in use. */
export async function addPlayer(name: string): Promise<string> {
  const id = newId();
  const own = await database(id);
  await keptPremium.load();
  await keptPremium.within(own, (): Kept => keptPremium.value);
  await settings.within(
    own,
    (first: Settings): Settings => ({ ...first, language: settings.value.language }),
  );
  // A reload must not ask who is playing.
  rememberPlayer(playerHere());
  await namePlayer(id, name);
  return id;
}

async function erase(id: string): Promise<void> {
  if (id !== FIRST_PLAYER) return deleteDB(databaseName(id));
  // The networks in this database are everyone's.
  const stores = kinds().flatMap(({ store, backup }: Kind): string[] =>
    backup === 'downloadedAgain' ? [] : [store],
  );
  await write(await database(id), stores, async (transaction: Writing): Promise<void> => {
    for (const store of stores) await transaction.objectStore(store).clear();
  });
}

/** The last player is never deleted. The name goes first, so that an interruption leaves no half-erased player. */
export async function deletePlayer(id: string): Promise<void> {
  await changeRoster(async (store: Database): Promise<void> => {
    const players = store.transaction('players', 'readwrite');
    if ((await players.store.count()) > 1) await players.store.delete(id);
    await players.done;
  });
  if (findPlayer(id)) return;
  await erase(id);
  if (id === playerHere()) location.reload();
}

/** Everything that the page holds in memory is one player's, so it starts afresh. */
export function playAs(id: string, address: string = location.hash): void {
  rememberPlayer(id);
  history.replaceState(null, '', address || '#/play');
  location.reload();
}
