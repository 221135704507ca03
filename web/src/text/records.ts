import type { GameInfo, RecordSummary, SgfError } from '../records/sgf';
import { COLOUR_NAMES, counted, sizeName } from './words';

/** SGF's RE in words. Anything that is not of the usual form stays as written. */
function result(code: string): string {
  if (/^(|void)$/i.test(code)) return 'No result';
  if (code === '?') return 'Result unknown';
  if (/^(0|draw|jigo)$/i.test(code)) return 'A draw';
  const [, side, how = ''] = /^([BW])\+(|R|Resign|T|Time|F|Forfeit|\d+(?:\.\d+)?)$/i.exec(code) ?? [];
  if (!side) return code;
  const won = `${side.toUpperCase() === 'B' ? COLOUR_NAMES.black : COLOUR_NAMES.white} won`;
  if (how === '') return won;
  const ways: Record<string, string> = { R: 'by resignation', T: 'on time', F: 'by forfeit' };
  return `${won} ${ways[how.charAt(0).toUpperCase()] ?? `by ${counted(Number(how), 'point')}`}`;
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

function day(code: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(code) ? Date.parse(code) : Number.NaN;
  return Number.isNaN(time) ? code : DATES.format(time);
}

export const recordsText = {
  heading: 'Your games',
  you: 'You',
  empty: 'Every game that you play or open is kept here, on this device.',
  playOne: 'Play a game',
  count: (games: number): string => counted(games, 'game'),
  search: (games: number): string => `Search ${games.toLocaleString()} games by name or date`,
  showMore: 'Show more games',
  unfinished: 'Unfinished',
  result,
  details: (game: RecordSummary): string =>
    [game.title, sizeName(game), counted(game.moves, 'move'), day(game.date)].filter(Boolean).join(' · '),
  resume: 'Resume',
  review: 'Review',
  download: 'Download',
  delete: 'Delete',
  undo: 'Undo',
  deleted: 'The game is deleted.',
  undeleted: 'The game is back.',
  deletedGame: ({ black, white }: GameInfo): string =>
    `Deleted: ${black || COLOUR_NAMES.black} against ${white || COLOUR_NAMES.white}`,
  gone: 'That game is no longer stored here, or cannot be read.',
  back: 'All games',
};

function sgfFault({ kind, line, found, limit }: SgfError): string {
  const most = limit.toLocaleString();
  const faults: Record<SgfError['kind'], string> = {
    noGame: 'it holds no game. An SGF record starts with “(;”',
    cutShort: `it is cut short. The “${found}” on line ${line} is never closed`,
    unexpected: `“${found}” is out of place on line ${line}. A “]” in a name or comment must be written “\\]”`,
    strayMove: `the move “${found}” on line ${line} is outside any game. Check the brackets`,
    tooLarge: `it is larger than the limit of ${limit / 2 ** 20} MiB`,
    tooManyNodes: `it has more than the limit of ${most} nodes`,
    tooManyValues: `it has more than the limit of ${most} property values`,
    tooManyGames: `it has more than the limit of ${most} games`,
    tooDeep: `a line of play is longer than the limit of ${most} nodes`,
    notGo: `GM[${found}] marks a record of another game, not Go`,
    badSize: `SZ[${found}] is not a board size from 2 to 25`,
  };
  return faults[kind];
}

function failed(name: string, error: SgfError): string {
  return `${name} did not open: ${sgfFault(error)}.`;
}

export const openingText = {
  choose: 'Open an SGF file',
  more: 'Or drop or paste one',
  dropOrPaste: 'Drop files anywhere on this page, or paste a record.',
  text: 'SGF text',
  openText: 'Open this text',
  pasted: 'The pasted text',
  encoding: 'Encoding of files',
  declaredEncoding: 'As each file says',
  encodings: [
    { value: 'Shift_JIS', label: 'Japanese (Shift_JIS)' },
    { value: 'EUC-JP', label: 'Japanese (EUC-JP)' },
    { value: 'GBK', label: 'Simplified Chinese (GBK)' },
    { value: 'Big5', label: 'Traditional Chinese (Big5)' },
    { value: 'EUC-KR', label: 'Korean (EUC-KR)' },
    { value: 'windows-1252', label: 'Western (windows-1252)' },
    { value: 'windows-1250', label: 'Central European (windows-1250)' },
    { value: 'windows-1251', label: 'Cyrillic (windows-1251)' },
    { value: 'UTF-8', label: 'Unicode (UTF-8)' },
    { value: 'UTF-16LE', label: 'Unicode (UTF-16LE)' },
    { value: 'UTF-16BE', label: 'Unicode (UTF-16BE)' },
  ],
  readAs: 'Read it as',
  retry: 'Open with this encoding',
  anyway: 'Open it with garbled names',
  opening: 'Opening…',
  added: (games: number): string => `Added ${counted(games, 'game')}.`,
  gameOf: (number: number, name: string): string => `${name}, game ${number},`,
  failed,
  tooLarge: (name: string, limit: number): string =>
    failed(name, { kind: 'tooLarge', line: 0, found: '', limit }),
  unreadable: (name: string): string => `${name} could not be read. Is it a folder, or has it been moved?`,
  undecodable: (name: string, encoding: string): string =>
    `${name} is not valid ${encoding} text. Choose the encoding that it was written in.`,
  unknownEncoding: (name: string, encoding: string): string =>
    `${name} names the encoding “${encoding}”, which this browser does not know. Choose another.`,
  moreTroubles: (count: number): string => `${count} more did not open.`,
  cannotLoad: (cause: string): string => `Nothing could be opened. Check your connection. (${cause})`,
} as const;
