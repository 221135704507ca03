// Beginning a game by links, and taking up what a link brings.

import {
  type Game,
  type GameRecord,
  openGame,
  type Setup,
  startGame,
} from '../../platform/engine/game-calls';
import { storageTrouble } from '../../platform/storage/database';
import { newId } from '../../platform/storage/format';
import { Slot } from '../records/slot';
import { friendAddress, friendSlot } from './slots';

/** Enough that no two of one person's games will share an id. Each letter of it lengthens every link. */
const ID_LETTERS = 10;

/** What the game's screen is handed: what to say first, and the game itself in case nothing can be stored. */
export const handed: { id?: string; game?: Game; words?: string } = {};

/** For a record that the engine has just given. */
export function gameOf(record: GameRecord): Game {
  const opened = openGame({ record });
  if ('fault' in opened) throw new RangeError(opened.fault);
  return opened.game;
}

export async function openCopy(id: string): Promise<{ slot: Slot; own?: Game }> {
  const slot = new Slot(friendSlot(id), false);
  return {
    slot,
    own: (await slot.open()) ?? (handed.id === id && storageTrouble.peek() ? handed.game : undefined),
  };
}

/** Gives the address to go to. */
export function hand(id: string, game: Game, words?: string): string {
  Object.assign(handed, { id, game, words });
  return friendAddress(id);
}

/** `setup` is sound, and has a remote seat. */
export async function beginFriendGame(setup: Setup): Promise<void> {
  const started = startGame({ setup });
  if ('fault' in started) throw new RangeError(started.fault);
  const id = newId().replaceAll('-', '').slice(-ID_LETTERS);
  await new Slot(friendSlot(id), false).save(started.game);
  location.hash = hand(id, started.game);
}
