// The calls of src/wasm/sgf/file_calls.cpp: whole records, in and out.

import * as v from 'valibot';
import type { Call } from './binding';
import type { Clocks, TimeLeft } from './clock-values';
import { sgfCall } from './sgf-module';
import { type Position, Size } from './values';

const SgfError = v.object({
  kind: v.picklist([
    'noGame',
    'cutShort',
    'unexpected',
    'strayMove',
    'tooLarge',
    'tooManyNodes',
    'tooManyValues',
    'tooManyGames',
    'tooDeep',
    'notGo',
    'badSize',
    'badLine',
  ]),
  line: v.number(),
  found: v.string(),
  limit: v.number(),
});
export type SgfError = v.InferOutput<typeof SgfError>;
export const Failed = v.object({ error: SgfError });

/** As the record words them; empty where it is silent. */
const GameInfo = v.object({ black: v.string(), white: v.string(), date: v.string(), result: v.string() });
export type GameInfo = v.InferOutput<typeof GameInfo>;

export const RecordSummary = v.object({
  ...GameInfo.entries,
  ...Size.entries,
  title: v.string(),
  moves: v.number(),
  stones: v.string(),
});
export type RecordSummary = v.InferOutput<typeof RecordSummary>;

/** Whichever player is called `from` gets another name. */
export interface Renaming {
  from: string;
  to: string;
}

/** SGF, a game played here, or both: the game with the variations kept for it. */
export interface Source {
  sgf?: string;
  /** Of a player in `sgf`. */
  renaming?: Renaming;
  position?: Position;
  info?: GameInfo;
  clocks?: Clocks;
  timesAfterMoves?: (TimeLeft | null)[];
}

/** How much a record looks like a problem: see src/sgf/problem_file.h. */
const Likeness = v.picklist(['none', 'position', 'problem']);
export type Likeness = v.InferOutput<typeof Likeness>;

const ReadGame = v.object({ sgf: v.string(), summary: RecordSummary, likeness: Likeness });
export type ReadGame = v.InferOutput<typeof ReadGame>;
const ReadGames = v.union([v.object({ games: v.array(v.union([ReadGame, Failed])) }), Failed]);

export const maxBytes: Call<object, number> = sgfCall('maxBytes', v.number());

export const readGames: Call<{ text: string; mostGames: number }, v.InferOutput<typeof ReadGames>> = sgfCall(
  'readGames',
  ReadGames,
);

export const isProblemBook: Call<{ games: Likeness[] }, boolean> = sgfCall('isProblemBook', v.boolean());

/** Null when the record is past the limits of what can be read back. */
export const writeSource: Call<Source, string | null> = sgfCall('writeSource', v.nullable(v.string()));

/** Every variation of two copies of one record. Null when they are different games. */
export const mergeRecords: Call<{ own: string; other: string }, { sgf: string } | null> = sgfCall(
  'mergeRecords',
  v.nullable(v.object({ sgf: v.string() })),
);
