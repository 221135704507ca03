// Finds a game of the list, whether played here or opened from a file, in the form that the SGF module takes.

import type { Game } from '../../platform/engine/game-calls';
import type { Source } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import { atHand } from './at-hand';
import { playedSource } from './played-source';
import { readGame, readSummary } from './stored-games';
import { readSgf } from './stored-trees';
import { youAsShown } from './unnamed-player';

export interface Found {
  source: Source;
  /** The colours that people played on this device. */
  people: Colour[];
  /** Black's lead by the count, if the game was played here and counted. */
  countedLead?: number;
}

interface Parts {
  game?: Game;
  sgf?: string;
  updated?: number;
}

/** Rejects when the SGF module does not load. */
export async function findSource(id: string): Promise<Found | undefined> {
  await loadSgf();
  const stored = await tryStorage(
    async (store: Database): Promise<Parts> => ({
      sgf: await readSgf(store, id),
      updated: (await readSummary(store, id))?.updated,
      game: (await readGame(store, id))?.game,
    }),
  );
  const handed = atHand.id === id ? atHand : {};
  const game = handed.game ?? stored?.game;
  const sgf = stored?.sgf ?? handed.sgf;
  atHand.id = undefined;
  if (!game) return sgf === undefined ? undefined : { source: { sgf }, people: [] };
  return {
    source: { ...playedSource(game, stored?.updated ?? Date.now()), sgf, renaming: youAsShown() },
    people: game.soloColour ? [game.soloColour] : [...COLOURS],
    countedLead: game.count?.blackLead,
  };
}
