// From a file's bytes, or pasted text, to games. keeping.ts stores them.

import { t } from '@lingui/core/macro';
import { wellFormed } from '../../platform/browser/unicode';
import { isZip } from '../../platform/browser/zip';
import { maxBytes, type ReadGame, readGames } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';
import { numberOf, sentences } from '../../platform/messages/formats';
import { startsLikeBackup } from '../backup/reading';
import { sgfErrorWords } from '../records/words';
import type { ArchiveFault } from './archive';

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
  /** Of the file, if there is one. */
  name?: string;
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

/** `file` is the one that the text came from; there is none if it was pasted. */
function notOpenedWords(file: File | undefined, why: string): string {
  return sentences(file ? t`${{ name: file.name }} did not open.` : t`The pasted text did not open.`, why);
}

/** A backup holds SGF inside it, which would otherwise be taken for a damaged collection. */
async function refusalOf(content: Blob, file?: File): Promise<Reading | undefined> {
  if (await startsLikeBackup(content)) {
    return refused({
      words: notOpenedWords(file, t`It is a Ponnuki backup, not a game. Give it to “Restore a backup”.`),
    });
  }
  await loadSgf();
  const limit = maxBytes({});
  if (content.size <= limit) return undefined;
  return refused({
    words: notOpenedWords(file, sgfErrorWords({ kind: 'tooLarge', line: 0, found: '', limit })),
  });
}

/** `file` is offered again if no game is found in it, which is how UTF-16 looks when read as anything else. */
function parse(text: string, file?: File): Reading {
  const read = readGames({ text: wellFormed(text), mostGames: MOST_GAMES });
  if ('error' in read) {
    const mayBeMisread = read.error.kind === 'noGame' && text !== '';
    return refused({
      words: notOpenedWords(file, sgfErrorWords(read.error)),
      file: mayBeMisread ? file : undefined,
    });
  }
  const reading: Reading = { name: file?.name, games: [], troubles: [] };
  for (const [index, game] of read.games.entries()) {
    if (!('error' in game)) {
      reading.games.push(game);
      continue;
    }
    const why = sgfErrorWords(game.error);
    const number = index + 1;
    const which = file
      ? t`Game ${number} of ${{ name: file.name }} did not open.`
      : t`Game ${number} of the pasted text did not open.`;
    reading.troubles.push({
      words: read.games.length > 1 ? sentences(which, why) : notOpenedWords(file, why),
    });
  }
  return reading;
}

export async function readText(text: string): Promise<Reading> {
  return (await refusalOf(new Blob([text]))) ?? parse(text);
}

async function readRecord(
  file: File,
  bytes: ArrayBuffer,
  { encoding: chosen, isLenient }: Decoding,
): Promise<Reading> {
  const { name } = file;
  const module = await loadSgf();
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
  return parse(text, file);
}

function archiveFaultWords(fault: ArchiveFault): string {
  switch (fault) {
    case 'unreadable':
      return t`It is damaged, has a password or is packed in an unusual way. Unpack it first.`;
    case 'tooLarge':
      return t`Its records unpack to more than the limit of ${{ mebibytes: maxBytes({}) / 2 ** 20 }} MiB.`;
    case 'tooManyFiles':
      return t`It has more than the limit of ${{ most: numberOf(MOST_GAMES) }} games.`;
  }
}

async function readArchive(archive: File, bytes: ArrayBuffer, decoding: Decoding): Promise<Reading> {
  const refusal = (why: string): Reading => refused({ words: notOpenedWords(archive, why) });
  const { unpackRecords } = await import('./archive');
  const files = unpackRecords(new Uint8Array(bytes), maxBytes({}), MOST_GAMES);
  if (!Array.isArray(files)) return refusal(archiveFaultWords(files));
  if (files.length === 0) return refusal(t`It holds no SGF, GIB, NGF or UGF file.`);
  const all: Reading = { name: archive.name, games: [], troubles: [] };
  for (const file of files) {
    const { games, troubles } = await readRecord(file, await file.arrayBuffer(), decoding);
    all.games.push(...games);
    all.troubles.push(...troubles);
    if (all.games.length + all.troubles.length > MOST_GAMES)
      return refusal(archiveFaultWords('tooManyFiles'));
  }
  return all;
}

export async function readFile(file: File, decoding: Decoding): Promise<Reading> {
  const { name } = file;
  const refusal = await refusalOf(file, file);
  if (refusal) return refusal;
  const bytes = await file.arrayBuffer().catch((): undefined => undefined);
  if (!bytes) return refused({ words: t`${name} could not be read. Is it a folder, or has it been moved?` });
  return ((await isZip(file)) ? readArchive : readRecord)(file, bytes, decoding);
}
