// The practice list: moments that have not been solved yet. See docs/formats.md.

import { showBoard } from '../engine/position';
import type { Position } from '../engine/values';
import { committed, type Database } from '../storage/database';
import { readSound } from '../storage/set-aside';
import { hasFields, isOneOf, isText, isTime } from '../storage/shape';
import { isStudyOn, type Study } from './values';

const VERSION = 1;
/** Long enough for the answer to be worked out again and not just remembered. */
const REST_MS = 20 * 60 * 60 * 1000;

export interface Puzzle {
  version: number;
  id: string;
  /** Before the mistake. */
  position: Position;
  study: Study;
  /** When it next comes up, in milliseconds since 1970. */
  due: number;
}

export function puzzleOf(gameId: string, position: Position, study: Study): Puzzle {
  return { version: VERSION, id: `${gameId}/${study.moveNumber}`, position, study, due: Date.now() };
}

export function isPuzzle(value: unknown): value is Puzzle {
  if (!hasFields({ version: isOneOf(VERSION), id: isText, due: isTime })(value)) return false;
  const { position, study } = value as Puzzle;
  try {
    return isStudyOn(showBoard({ position }))(study);
  } catch {
    return false;
  }
}

/** The longest due first. */
export async function readPuzzles(store: Database): Promise<Puzzle[]> {
  return (await readSound(store, 'puzzles', { version: VERSION, check: isPuzzle })).sort(
    (a: Puzzle, b: Puzzle): number => a.due - b.due,
  );
}

export function addPuzzles(store: Database, puzzles: readonly Puzzle[]): Promise<void> {
  const transaction = store.transaction('puzzles', 'readwrite');
  return committed(transaction, async (): Promise<void> => {
    for (const puzzle of puzzles) await transaction.store.put(puzzle);
  });
}

/** A puzzle solved at the first try leaves the list; any other comes back later. */
export async function settlePuzzle(store: Database, puzzle: Puzzle, isSolved: boolean): Promise<void> {
  if (isSolved) await store.delete('puzzles', puzzle.id);
  else await store.put('puzzles', { ...puzzle, due: Date.now() + REST_MS });
}
