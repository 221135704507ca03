// From an id to a problem that is ready to be shown.

import { type Book, books, isOurProblem } from '../../features/problems/stored-books';
import type { Theme } from '../../platform/engine/choice-calls';
import { type ProblemSource, type Setting, setProblem } from '../../platform/engine/problem-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { findEntry } from './catalogue';
import { idInBook } from './progress';

export interface Posed {
  /** Under which its results are stored. */
  id: string;
  source: ProblemSource;
  setting: Setting;
  /** A book's problem has neither rating nor theme. */
  rating: number | null;
  theme?: Theme;
}

export async function poseOurs(id: string, orientation: number): Promise<Posed | undefined> {
  const entry = await findEntry(id);
  if (!entry) return undefined;
  const source = { line: entry.line, orientation };
  const setting = await setProblem({ source });
  return setting ? { id, source, setting, rating: entry.rating, theme: entry.theme } : undefined;
}

export function findBook(id: string): Promise<Book | undefined> {
  return tryStorage((store: Database): Promise<Book | undefined> => books.get(store, id));
}

/** `number` counts from 1. The book's comments name points and colours, so it is never turned. */
export async function poseFromBook(book: Book, number: number): Promise<Posed | undefined> {
  const sgf = book.problems[number - 1];
  if (sgf === undefined) return undefined;
  if (isOurProblem(sgf)) return poseOurs(sgf, 0);
  const setting = await setProblem({ source: { sgf } });
  return setting ? { id: idInBook(book.id, number), source: { sgf }, setting, rating: null } : undefined;
}
