// Books of problems that the player has opened. See docs/formats.md.

import { t } from '@lingui/core/macro';
import * as v from 'valibot';
import { Collection } from '../../platform/storage/collection';
import { Id } from '../../platform/storage/format';

const Book = v.object({
  id: Id,
  name: v.string(),
  /** Each as one game of SGF, or as the id of one of ours. */
  problems: v.pipe(v.array(v.string()), v.nonEmpty()),
});
export type Book = v.InferOutput<typeof Book>;

export function isOurProblem(problem: string): boolean {
  return /^[0-9a-f]{8}$/.test(problem);
}

export const books = new Collection<Book>({
  store: 'books',
  since: 3,
  isPartOfGame: true,
  version: 1,
  schema: Book,
  merge: (own: Book): Book => own,
  setAsideWords: (): string => t`A book of problems cannot be read. It has been set aside and kept.`,
});
