// The games played here. The engine checks and migrates a record, so these rows need no format of their own.

import { select } from '@lingui/core/macro';
import * as v from 'valibot';
import { Bots, type Game, mergeGames, openGame } from '../../platform/engine/game-calls';
import { Result, Size } from '../../platform/engine/values';
import { type Database, write } from '../../platform/storage/database';
import { Id, Time } from '../../platform/storage/format';
import type { Kind, Outcome, Restoring, Row, Writing } from '../../platform/storage/kind';
import { setAside } from '../../platform/storage/set-aside';

/** Which stored game this is. `revision` counts its writes, so that a tab can tell that another has been here. */
export interface GameKey {
  id: string;
  revision: number;
}

export interface KeyedGame {
  key: GameKey;
  game: Game;
}

/** All that a list of games needs, so that it replays none. */
export const GameSummary = v.object({
  ...Size.entries,
  id: v.string(),
  /** Where it was played: `play`, or the slot of a level or a lesson. */
  slot: v.string(),
  updated: Time,
  bots: Bots,
  moves: v.number(),
  stones: v.string(),
  /** Null while unfinished. */
  result: v.nullable(Result),
});
export type GameSummary = v.InferOutput<typeof GameSummary>;

const StoredGame = v.object({ revision: v.fallback(v.number(), 0), record: v.optional(v.unknown()) });
const BackedUpGame = v.object({ id: Id, slot: Id, updated: Time, record: v.unknown() });

/** What findGame and putGame need their transaction to cover. */
export const GAME_STORES = ['games', 'summaries', 'slots', 'setAside'];

export async function readSummary(store: Database, id: string): Promise<GameSummary | undefined> {
  const summary = await store.get('summaries', id);
  return v.is(GameSummary, summary) ? summary : undefined;
}

/** When the game was last played. */
export async function updatedOf(transaction: Writing, id: string): Promise<number | undefined> {
  const summary = await transaction.objectStore('summaries').get(id);
  return v.is(GameSummary, summary) ? summary.updated : undefined;
}

/** Undefined when there is no such game. */
export async function revisionOf(transaction: Writing, id: string): Promise<number | undefined> {
  const stored = await transaction.objectStore('games').get(id);
  return stored === undefined ? undefined : v.parse(StoredGame, stored).revision;
}

/** A record that the engine refuses is set aside, and the player is told. */
export async function findGame(transaction: Writing, id: string): Promise<KeyedGame | undefined> {
  const value = await transaction.objectStore('games').get(id);
  if (value === undefined) return undefined;
  const { revision, record } = v.parse(StoredGame, value);
  const opened = openGame({ record });
  if ('game' in opened) return { key: { id, revision }, game: opened.game };

  const { fault, where } = opened;
  const words = select(fault, {
    newer: 'A stored game comes from a newer version of Ponnuki. It has been set aside and kept.',
    other: 'A stored game is damaged. It has been set aside and kept.',
  });
  await setAside(transaction, 'games', { key: id, value }, `${fault} ${where}`.trim(), words);
  await transaction.objectStore('summaries').delete(id);
  return undefined;
}

export function readGame(store: Database, id: string): Promise<KeyedGame | undefined> {
  return write(
    store,
    GAME_STORES,
    (transaction: Writing): Promise<KeyedGame | undefined> => findGame(transaction, id),
  );
}

/** Writes the revision after `key`'s, and gives its key. */
export async function putGame(
  transaction: Writing,
  { key, game }: KeyedGame,
  slot: string,
  updated: number,
): Promise<GameKey> {
  const { width, height, stones } = game.board;
  const { id } = key;
  const written = { id, revision: key.revision + 1 };
  const result = game.phase === 'over' ? game.result : null;
  const summary: GameSummary = {
    id,
    slot,
    updated,
    width,
    height,
    stones,
    bots: game.setup.bots,
    moves: game.position.moves.length,
    result,
  };
  await transaction.objectStore('games').put({ ...written, record: game.record });
  await transaction.objectStore('summaries').put(summary);
  return written;
}

/** Where a copy that differs from the one stored under its id goes next. The same file always gives the same. */
export function sisterId(id: string): string {
  return `${id}~`;
}

/** Keeps the longer of two copies of a game, and both where they have parted. */
async function restoreGame(entry: unknown, { transaction, renamed }: Restoring): Promise<Outcome> {
  if (!v.is(BackedUpGame, entry)) return 'unreadable';
  const opened = openGame({ record: entry.record });
  if ('fault' in opened) return 'unreadable';
  const { slot, updated } = entry;
  for (let { id } = entry; ; id = sisterId(id)) {
    if (id !== entry.id) renamed.set(entry.id, id);
    if (await transaction.objectStore('imports').count(id)) continue;
    const own = await findGame(transaction, id);
    const merged = own ? mergeGames({ own: own.game.record, other: opened.game.record }) : opened;
    if (!merged) continue;
    if (!merged.game) return 'unchanged';
    await putGame(transaction, { key: own?.key ?? { id, revision: 0 }, game: merged.game }, slot, updated);
    return own ? 'updated' : 'added';
  }
}

export const gamesKind: Kind = {
  store: 'games',
  since: 1,
  keys: { keyPath: 'id' },
  isPartOfGame: true,
  backup: {
    async entryOf({ key, value }: Row, store: Database): Promise<unknown> {
      const { slot = 'play', updated = 0 } = (await readSummary(store, String(key))) ?? {};
      return { id: key, slot, updated, record: v.parse(StoredGame, value).record };
    },
    restore: restoreGame,
  },
};

export const summariesKind: Kind = {
  store: 'summaries',
  since: 1,
  keys: { keyPath: 'id' },
  isPartOfGame: true,
  backup: 'rebuiltOnRestoring',
};
