// What the SGF module makes for links and for paper: src/wasm/sgf/letter_calls.cpp and explorer_calls.cpp.

import * as v from 'valibot';
import type { Call } from './binding';
import type { NodeId } from './explorer-calls';
import { GameRecord } from './game-calls';
import type { Source } from './sgf-calls';
import { sgfCall } from './sgf-module';
import { Move, Points, Size } from './values';

/** A game between friends. Its other fields are the game's terms, and a move among its events is a number. */
const Letter = v.looseObject({ events: v.array(v.unknown()) });
export type Letter = v.InferOutput<typeof Letter>;

export const writeLetter: Call<{ record: GameRecord }, Letter> = sgfCall('writeLetter', Letter);

/** src/game/letter.h says what each field means. */
const Receipt = v.object({
  news: v.picklist(['continues', 'nothing', 'ownLetter', 'changed']),
  record: GameRecord,
  movesShared: v.nullable(v.number()),
  wasDisputed: v.boolean(),
});
export type Receipt = v.InferOutput<typeof Receipt>;

/** Null when the letter is no possible game. */
export const receiveLetter: Call<{ letter: Letter; own?: GameRecord }, Receipt | null> = sgfCall(
  'receiveLetter',
  v.nullable(Receipt),
);

/** Without comments, variations or times. */
export const writeGameAlone: Call<Source, string | null> = sgfCall('writeGameAlone', v.nullable(v.string()));

/** Of the record that is open for study. */
export const writePositionAlone: Call<{ node: NodeId }, string> = sgfCall('writePositionAlone', v.string());

/** src/sgf/figures.h says what each field means. */
const NumberedMove = v.object({ ...Move.entries, number: v.number(), under: v.number() });
export type NumberedMove = v.InferOutput<typeof NumberedMove>;

const Figure = v.object({
  ...Size.entries,
  stones: v.string(),
  stars: Points,
  drawn: v.array(NumberedMove),
  noted: v.array(NumberedMove),
  /** Number 0 is the record's opening comment. */
  comments: v.array(v.object({ number: v.number(), text: v.string() })),
  first: v.number(),
  last: v.number(),
});
export type Figure = v.InferOutput<typeof Figure>;

export const showFigures: Call<Source & { movesEach: number }, Figure[]> = sgfCall(
  'showFigures',
  v.array(Figure),
);
