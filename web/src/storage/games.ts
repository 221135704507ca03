import { type Game, openGame } from '../engine/game';
import { committed, type Database, type GameSummary } from './database';
import { setAside } from './set-aside';

/** Which stored game this is, and the revision that was last read or written; 0 before the first write. */
export interface GameKey {
  id: string;
  revision: number;
}

/** Without randomUUID, which needs HTTPS. */
export function newGameKey(): GameKey {
  const words = Array.from(crypto.getRandomValues(new Uint32Array(3)), (word: number): string =>
    word.toString(36),
  );
  return { id: words.join('-'), revision: 0 };
}

export function summarise(id: string, slot: string, game: Game): GameSummary {
  const { width, height, stones } = game.board;
  return {
    id,
    slot,
    updated: Date.now(),
    width,
    height,
    stones,
    bots: game.record.setup.bots,
    moves: game.position.moves.length,
    result: game.phase === 'over' ? game.result : null,
  };
}

/** A record that the engine refuses is moved to `setAside`, and the player is told. */
export function readGame(store: Database, id: string): Promise<{ key: GameKey; game: Game } | undefined> {
  const transaction = store.transaction(['games', 'summaries', 'setAside'], 'readwrite');
  return committed(transaction, async (): Promise<{ key: GameKey; game: Game } | undefined> => {
    const stored = await transaction.objectStore('games').get(id);
    if (!stored) return undefined;
    const opened = openGame({ record: stored.record });
    if ('game' in opened) return { key: { id, revision: stored.revision }, game: opened.game };

    const reason = opened.fault.isNewer ? 'newer' : opened.fault.detail;
    await setAside(transaction.objectStore('setAside'), { store: 'games', key: id, reason, content: stored });
    await transaction.objectStore('games').delete(id);
    await transaction.objectStore('summaries').delete(id);
    return undefined;
  });
}

/**
 * Writes the game and makes it the slot's. If another tab has written it since `key` was read, both
 * versions are kept: this one gets a new id. Returns the key for the next write.
 */
export function writeGame(store: Database, slot: string, key: GameKey, game: Game): Promise<GameKey> {
  const transaction = store.transaction(['games', 'summaries', 'slots'], 'readwrite');
  return committed(transaction, async (): Promise<GameKey> => {
    const stored = await transaction.objectStore('games').get(key.id);
    const { id, revision } = stored && stored.revision !== key.revision ? newGameKey() : key;
    const written = { id, revision: revision + 1 };
    await transaction.objectStore('games').put({ ...written, record: game.record });
    await transaction.objectStore('summaries').put(summarise(id, slot, game));
    await transaction.objectStore('slots').put(id, slot);
    return written;
  });
}
