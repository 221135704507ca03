// A game of the list may be the one that free play, a level or a lesson has open.

import type { Entry } from '../../features/records/entries';
import { readGame } from '../../features/records/stored-games';
import { addressOfSlot } from '../../features/resuming/slot-address';
import { Session } from '../../features/session/session';
import { type Database, tryStorage } from '../../platform/storage/database';

/** Goes to the screen where the game was played. False when it is gone or unreadable. */
export async function resumeGame({ id, played }: Entry): Promise<boolean> {
  const address = addressOfSlot(played?.slot);
  const slot = address && played ? played.slot : 'play';
  const isFound = await tryStorage(async (store: Database): Promise<boolean> => {
    if (!(await readGame(store, id))) return false;
    await store.put('slots', id, slot);
    return true;
  });
  if (!isFound) return false;
  await Session.opened.get(slot)?.resume(id);
  location.hash = address ?? '#/play';
  return true;
}

/**
 * Starts afresh wherever the game is open, so that the next move there does not store it again.
 * Gives the session that had it.
 */
export async function vacateSlot({ id, played }: Entry): Promise<Session | undefined> {
  const session = Session.opened.get(played?.slot ?? '');
  if (session?.slot.gameId !== id) return undefined;
  await session.reset();
  return session;
}
