// From a file's bytes, or pasted text, to games in the list.

import { plural, t } from '@lingui/core/macro';
import { startsLikeBackup } from '../../features/backup/reading';
import { addImports } from '../../features/records/stored-trees';
import { sgfErrorWords } from '../../features/records/words';
import { wellFormed } from '../../platform/browser/unicode';
import { maxBytes, type ReadGame, readGames } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { type Database, tryStorage } from '../../platform/storage/database';

/** Each game of a collection becomes a line of the list, and all are stored at once. */
const MOST_GAMES = 5000;

export interface Trouble {
  words: string;
  /** A file that another encoding may open. */
  file?: File;
  /** Its moves are the same in any encoding, so only names and comments are in doubt. */
  hasSafeMoves?: boolean;
  /** A game that was read but not stored, and can still be looked at. */
  unstored?: ReadGame;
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

/** A backup holds SGF inside it, which would otherwise be taken for a damaged collection. */
async function refusalOf(name: string, content: Blob): Promise<Reading | undefined> {
  if (await startsLikeBackup(content)) {
    return refused({ words: t`${name} is a Ponnuki backup, not a game. Give it to “Restore a backup”.` });
  }
  await loadSgf();
  const limit = maxBytes({});
  return content.size > limit
    ? refused({ words: sgfErrorWords(name, { kind: 'tooLarge', line: 0, found: '', limit }) })
    : undefined;
}

/** `file` is offered again if no game is found in it, which is how UTF-16 looks when read as anything else. */
function parse(name: string, text: string, file?: File): Reading {
  const read = readGames({ text: wellFormed(text), mostGames: MOST_GAMES });
  if ('error' in read) {
    const mayBeMisread = read.error.kind === 'noGame' && text !== '';
    return refused({ words: sgfErrorWords(name, read.error), file: mayBeMisread ? file : undefined });
  }
  const reading: Reading = { games: [], troubles: [] };
  for (const [index, game] of read.games.entries()) {
    if ('error' in game) {
      const label = read.games.length > 1 ? t`${name} (game ${{ number: index + 1 }})` : name;
      reading.troubles.push({ words: sgfErrorWords(label, game.error) });
    } else {
      reading.games.push(game);
    }
  }
  return reading;
}

export async function readText(text: string): Promise<Reading> {
  const name = t`The pasted text`;
  return (await refusalOf(name, new Blob([text]))) ?? parse(name, text);
}

export async function readFile(file: File, { encoding: chosen, isLenient }: Decoding): Promise<Reading> {
  const { name } = file;
  const refusal = await refusalOf(name, file);
  if (refusal) return refusal;
  const module = await loadSgf();
  const bytes = await file.arrayBuffer().catch((): undefined => undefined);
  if (!bytes) return refused({ words: t`${name} could not be read. Is it a folder, or has it been moved?` });
  const encoding = chosen || module.declaredEncoding(bytes) || 'UTF-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: !isLenient }).decode(bytes);
  } catch (error: unknown) {
    const words =
      error instanceof RangeError
        ? t`${name} names the encoding “${encoding}”, which this browser does not know. Choose another.`
        : t`${name} is not valid ${encoding} text. Choose the encoding that it was written in.`;
    return refused({ words, file, hasSafeMoves: module.isReadableUndecoded(bytes) });
  }
  return parse(name, text, file);
}

/** Stores all the games and gives their ids, or else stores none and says so. */
export async function keepGames(games: readonly ReadGame[]): Promise<{ ids: string[]; troubles: Trouble[] }> {
  const ids =
    games.length === 0
      ? []
      : await tryStorage((store: Database): Promise<string[]> => addImports(store, games));
  if (ids) return { ids, troubles: [] };
  const count = games.length;
  const words = plural(count, {
    one: 'The game was read, but could not be kept on this device.',
    other: 'All # games were read, but none could be kept on this device.',
  });
  return { ids: [], troubles: [{ words, unstored: games[0] }] };
}
