// The lines of the list of games.

import { isLadderGame } from '../match/history';
import type { Database, GameSummary } from '../storage/database';
import { hasFields, isNumber, isOneOf, isSide, isText, isTime, optional, orNull } from '../storage/shape';
import type { RecordSummary } from './sgf';
import type { ImportSummary } from './shelf';
import { dateCode, playerNames, resultCode } from './source';

export interface Entry extends RecordSummary {
  id: string;
  updated: number;
  /** Where it was played; nowhere, if it came from a file. */
  slot?: string;
  /** A level or a ladder game, where a win with help counts for less. */
  isRated?: boolean;
}

const SHARED = { updated: isTime, width: isSide, height: isSide, moves: isNumber, stones: isText };
const isPlayed = hasFields({
  ...SHARED,
  slot: isText,
  bots: hasFields({ black: optional(isText), white: optional(isText) }),
  result: orNull(hasFields({ winner: isOneOf('black', 'white', null), margin: isNumber })),
});
const isImport = hasFields({
  ...SHARED,
  black: isText,
  white: isText,
  title: isText,
  date: isText,
  result: isText,
});

/** A damaged summary must not hide its game, which may well be sound. */
function blankEntry(id: string): Entry {
  const info = { black: '', white: '', title: '', date: '', result: '' };
  return { ...info, id, updated: 0, width: 9, height: 9, moves: 0, stones: '' };
}

function playedEntry(summary: GameSummary): Entry[] {
  if (!isPlayed(summary)) return [blankEntry(summary.id)];
  const { bots, result, ...rest } = summary;
  if (rest.moves === 0 && !result) return [];
  return [
    {
      ...rest,
      ...playerNames(bots),
      isRated: rest.slot !== 'play' || isLadderGame(bots),
      title: '',
      date: dateCode(rest.updated),
      result: resultCode(result),
    },
  ];
}

export function isUnfinished(entry: Entry): boolean {
  return entry.slot !== undefined && entry.result === '';
}

/** The newest first. No record is read. */
export async function readEntries(store: Database): Promise<Entry[]> {
  const [played, imports] = await Promise.all([store.getAll('summaries'), store.getAll('imports')]);
  return [
    ...played.flatMap(playedEntry),
    ...imports.map((summary: ImportSummary): Entry => (isImport(summary) ? summary : blankEntry(summary.id))),
  ].sort((a: Entry, b: Entry): number => b.updated - a.updated);
}
