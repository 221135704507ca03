// Finds a game of the list, whether played here or opened from a file, in the form that the SGF module takes.

import type { Game, Result, Setup } from '../engine/game';
import { COLOURS, type Colour } from '../engine/values';
import { type Database, tryStorage } from '../storage/database';
import { readGame } from '../storage/games';
import { isTime } from '../storage/shape';
import { recordsText } from '../text/records';
import { botName } from '../text/words';
import { atHand } from './at-hand';
import { type GameInfo, loadSgf, type Source, writeSource } from './sgf';
import { readTree } from './shelf';

export interface Found {
  source: Source;
  /** The colours that people played on this device. */
  people: Colour[];
}

/** SGF's RE. */
export function resultCode(result: Result | null): string {
  if (!result) return '';
  if (!result.winner) return '0';
  const how = { count: result.margin, resignation: 'R', time: 'T' }[result.finish];
  return `${result.winner === 'black' ? 'B' : 'W'}+${how}`;
}

/** SGF's DT, in the player's time zone. */
export function dateCode(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function playerNames(bots: Setup['bots']): Record<Colour, string> {
  const person = bots.black || bots.white ? recordsText.you : '';
  return {
    black: bots.black ? botName(bots.black) : person,
    white: bots.white ? botName(bots.white) : person,
  };
}

export function playedSource(game: Game, updated: number, sgf?: string): Source {
  const info: GameInfo = {
    ...playerNames(game.record.setup.bots),
    date: dateCode(updated),
    result: resultCode(game.phase === 'over' ? game.result : null),
  };
  return { position: game.position, info, sgf };
}

interface Parts {
  game?: Game;
  sgf?: string;
  updated?: number;
}

export async function findSource(id: string): Promise<Found | undefined> {
  const stored = await tryStorage(async (store: Database): Promise<Parts> => {
    const tree = await readTree(store, id);
    const updated = (await store.get('summaries', id))?.updated;
    return {
      game: (await readGame(store, id))?.game,
      sgf: tree?.sgf,
      updated: isTime(updated) ? updated : undefined,
    };
  });
  const handed = atHand.id === id ? atHand : {};
  const game = handed.game ?? stored?.game;
  const sgf = stored?.sgf ?? handed.sgf;
  atHand.id = undefined;
  if (!game) return sgf === undefined ? undefined : { source: { sgf }, people: [] };
  return {
    source: playedSource(game, stored?.updated ?? Date.now(), sgf),
    people: COLOURS.filter((colour: Colour): boolean => !game.record.setup.bots[colour]),
  };
}

export async function sgfOf(source: Source): Promise<string | null> {
  await loadSgf();
  return writeSource(source);
}
