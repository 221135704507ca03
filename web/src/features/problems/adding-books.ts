import { t } from '@lingui/core/macro';
import { shortened, wellFormed } from '../../platform/browser/unicode';
import { type Database, tryStorage } from '../../platform/storage/database';
import { newId } from '../../platform/storage/format';
import type { Writing } from '../../platform/storage/kind';
import { type Book, books } from './stored-books';

const LONGEST_NAME = 100;

/**
 * Gives the book's id, or undefined when storage fails. A book that is here already is not added again, so its
 * progress goes on.
 */
export function addBook(problems: string[], name: string = ''): Promise<string | undefined> {
  const title = name.trim() || t`Problem book`;
  const isSame = (book: Book): boolean =>
    book.problems.length === problems.length &&
    book.problems.every((sgf: string, index: number): boolean => sgf === problems[index]);
  return tryStorage(
    (store: Database): Promise<string> =>
      books.edit(store, async (transaction: Writing): Promise<string> => {
        const known = (await books.findAll(transaction)).find(isSame);
        if (known) return known.id;
        const id = newId();
        await books.put(transaction, { id, name: shortened(wellFormed(title), LONGEST_NAME), problems });
        return id;
      }),
  );
}
