// A game of the list may be the one that free play or a level has open.

import { Session } from '../play/session';
import { type Database, tryStorage } from '../storage/database';
import { readGame } from '../storage/games';
import type { Entry } from './entries';

function levelOf(slot: string | undefined): string | undefined {
  return slot?.match(/^level-(\d+)$/)?.[1];
}

/** Goes to the screen where the game was played. False when it is gone or unreadable. */
export async function resumeGame({ id, slot }: Entry): Promise<boolean> {
  const level = levelOf(slot);
  const name = level && slot ? slot : 'play';
  const isFound = await tryStorage(async (store: Database): Promise<boolean> => {
    if (!(await readGame(store, id))) return false;
    await store.put('slots', id, name);
    return true;
  });
  if (!isFound) return false;
  await Session.opened.get(name)?.resume(id);
  location.hash = level ? `#/levels/${level}` : '#/play';
  return true;
}

/**
 * Starts afresh wherever the game is open, so that the next move there does not store it again.
 * Gives the session that had it.
 */
export async function vacateSlot({ id, slot = '' }: Entry): Promise<Session | undefined> {
  const session = Session.opened.get(slot);
  if (session?.slot.gameId !== id) return undefined;
  await session.reset();
  return session;
}

/** After a restore: a board that nobody has played on gives way to the game now stored as its own. */
export async function reopenUntouched(): Promise<void> {
  for (const session of Session.opened.values()) {
    if (session.game.peek().record.events.length === 0) await session.resume();
  }
}
