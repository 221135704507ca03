// From a file's bytes, or pasted text, to games on the shelf.

import { type Database, tryStorage } from '../storage/database';
import { newGameKey } from '../storage/games';
import { openingText } from '../text/records';
import { openReview } from './at-hand';
import { loadSgf, maxBytes, type ReadGame, readGames } from './sgf';
import { addImports } from './shelf';

/** Each game of a collection becomes a line of the list. */
const MOST_GAMES = 5000;

export interface Trouble {
  words: string;
  /** A file that another encoding may open. */
  file?: File;
  /** Its moves are the same in any encoding, so only names and comments are in doubt. */
  hasSafeMoves?: boolean;
}

export interface Reading {
  games: ReadGame[];
  troubles: Trouble[];
}

export interface Decoding {
  /** Empty for the one that the file names, or else UTF-8. */
  encoding: string;
  /** Bytes that do not decode become replacement marks. */
  isLenient?: boolean;
}

function refused(trouble: Trouble): Reading {
  return { games: [], troubles: [trouble] };
}

/** `file` is offered again if no game is found in it, which is how UTF-16 looks when read as anything else. */
export async function readText(name: string, text: string, file?: File): Promise<Reading> {
  await loadSgf();
  const limit = maxBytes({});
  if (text.length > limit) return refused({ words: openingText.tooLarge(name, limit) });
  const read = readGames({ text: text.toWellFormed(), mostGames: MOST_GAMES });
  if ('error' in read) {
    const mayBeMisread = read.error.kind === 'noGame' && text !== '';
    return refused({ words: openingText.failed(name, read.error), file: mayBeMisread ? file : undefined });
  }
  const reading: Reading = { games: [], troubles: [] };
  for (const [index, game] of read.games.entries()) {
    const label = read.games.length > 1 ? openingText.gameOf(index + 1, name) : name;
    if ('error' in game) reading.troubles.push({ words: openingText.failed(label, game.error) });
    else reading.games.push(game);
  }
  return reading;
}

export async function readFile(file: File, { encoding, isLenient }: Decoding): Promise<Reading> {
  const module = await loadSgf();
  const limit = maxBytes({});
  if (file.size > limit) return refused({ words: openingText.tooLarge(file.name, limit) });
  const bytes = await file.arrayBuffer().catch((): undefined => undefined);
  if (!bytes) return refused({ words: openingText.unreadable(file.name) });
  const used = encoding || module.declaredEncoding(bytes) || 'UTF-8';
  let text: string;
  try {
    text = new TextDecoder(used, { fatal: !isLenient }).decode(bytes);
  } catch (error: unknown) {
    const words = error instanceof RangeError ? openingText.unknownEncoding : openingText.undecodable;
    return refused({ words: words(file.name, used), file, hasSafeMoves: module.isReadableUndecoded(bytes) });
  }
  return readText(file.name, text, file);
}

/** A single game goes straight to its review unless `stay` is set. Gives the number stored. */
export async function shelve(games: readonly ReadGame[], stay: boolean): Promise<number> {
  const [first] = games;
  if (!first) return 0;
  const ids = await tryStorage((store: Database): Promise<string[]> => addImports(store, games));
  if (!ids || (games.length === 1 && !stay)) openReview(ids?.[0] ?? newGameKey().id, { sgf: first.sgf });
  return ids?.length ?? 0;
}
