// The lines of the list of games.

import * as v from 'valibot';
import { dateCode } from '../../platform/browser/download';
import type { RecordSummary } from '../../platform/engine/sgf-calls';
import type { Database } from '../../platform/storage/database';
import { resultLabel } from '../go-words/results';
import { playerNames } from './played-source';
import { GameSummary } from './stored-games';
import { ImportSummary } from './stored-trees';
import { resultCodeLabel } from './words';

export interface Entry extends RecordSummary {
  id: string;
  updated: number;
  /** Unless it came from a file. */
  played?: GameSummary;
}

const Keyed = v.object({ id: v.unknown() });

/** A damaged summary must not hide its game, which may well be sound. */
function blankEntry(summary: unknown): Entry {
  const info = { black: '', white: '', title: '', date: '', result: '' };
  return {
    ...info,
    id: String(v.parse(Keyed, summary).id),
    updated: 0,
    width: 9,
    height: 9,
    moves: 0,
    stones: '',
  };
}

function playedEntry(played: unknown): Entry[] {
  if (!v.is(GameSummary, played)) return [blankEntry(played)];
  if (played.moves === 0 && !played.result) return [];
  return [
    { ...played, ...playerNames(played.bots), played, title: '', date: dateCode(played.updated), result: '' },
  ];
}

/** Undefined for a game that was played here and is not over. */
export function outcomeLabel({ played, result }: Entry): string | undefined {
  if (!played) return resultCodeLabel(result);
  return played.result ? resultLabel(played.result) : undefined;
}

/** No record is read. */
export async function readEntries(store: Database): Promise<Entry[]> {
  const [played, imports] = await Promise.all([store.getAll('summaries'), store.getAll('imports')]);
  return [
    ...played.flatMap(playedEntry),
    ...imports.map(
      (summary: unknown): Entry => (v.is(ImportSummary, summary) ? summary : blankEntry(summary)),
    ),
  ];
}
