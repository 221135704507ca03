// A game of the list may be the one that free play or a level has open.

import { Session } from '../play/session';
import { type Database, tryStorage } from '../storage/database';
import { readGame } from '../storage/games';
import type { Entry } from './entries';

function levelOf(slot: string | undefined): string | undefined {
  return slot?.match(/^level-(\d+)$/)?.[1];
}

export function isLevelSlot(slot: string | undefined): boolean {
  return levelOf(slot) !== undefined;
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

/** Starts afresh wherever the game is open, so that the next move there does not store it again. */
export async function vacateSlot({ id, slot = '' }: Entry): Promise<void> {
  const session = Session.opened.get(slot);
  if (session?.slot.gameId !== id) return;
  await session.slot.leave();
  await session.start(session.game.peek().record.setup);
  await session.settled;
}
