import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { keepGames } from '../../features/opening/keeping';
import { readText } from '../../features/opening/opening';
import { bookAddress, handoutAddress } from '../../features/problems/addresses';
import { type Book, isOurProblem } from '../../features/problems/stored-books';
import { putBack, type Removed, removeGame } from '../../features/records/deleting';
import { downloadSgf } from '../../features/records/download';
import { failureWords } from '../../features/thinking/failure-words';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { idsInBook } from './book-place';
import { countSolved, type Progress } from './progress';

interface BookRowProps {
  book: Book;
  progress: Progress;
  announcer: Announcer;
}

/** A deleted book keeps its row, which holds its Undo. */
export function BookRow({ book, progress, announcer }: BookRowProps): VNode {
  const id = useId();
  const removed = useSignal<Removed | undefined>(undefined);
  const count = book.problems.length;
  const solved = countSolved(idsInBook(book), progress);

  async function toggleDeleted(): Promise<void> {
    const parts = removed.peek();
    if (parts) {
      if (!(await tryStorage((store: Database): Promise<true> => putBack(store, parts)))) return;
      removed.value = undefined;
      return announcer.say(t`The book is back.`);
    }
    const taken = await tryStorage((store: Database): Promise<Removed> => removeGame(store, book.id));
    // A second press finds nothing left, and must not replace what the first one kept.
    if (!taken || removed.peek()) return;
    removed.value = taken;
    announcer.say(t`The book is deleted.`);
  }

  /** For a file that only looked like a book. */
  async function copyToGames(): Promise<void> {
    const reading = await readText(book.problems.join(''));
    const [trouble] = [...reading.troubles, ...(await keepGames(reading.games)).troubles];
    if (trouble) announcer.say(trouble.words);
    else location.assign('#/games');
  }

  return (
    <li class="card">
      <div id={id}>
        <h4>{book.name}</h4>
        <p class="faint">
          {removed.value
            ? t`Deleted`
            : t`${solved} of ${plural(count, { one: '# problem', other: '# problems' })} solved`}
        </p>
      </div>
      <div class="game-actions">
        {!removed.value && (
          <>
            <a class="lead" href={bookAddress(book.id)} aria-describedby={id}>{t`Solve`}</a>
            <a href={handoutAddress(book.id)} aria-describedby={id}>{t`Share or print`}</a>
          </>
        )}
        {!removed.value && !book.problems.some(isOurProblem) && (
          <>
            <Button
              describedBy={id}
              onClick={(): void =>
                downloadSgf({ date: '', black: book.name, white: '', result: '' }, book.problems.join(''))
              }
            >
              {t`Download`}
            </Button>
            <Button
              describedBy={id}
              onClick={(): void =>
                void copyToGames().catch((error: unknown): void => announcer.say(failureWords(error)))
              }
            >
              {t`Copy to Games`}
            </Button>
          </>
        )}
        <Button describedBy={id} onClick={toggleDeleted}>
          {removed.value ? t({ message: 'Undo', context: 'brings back what was deleted' }) : t`Delete`}
        </Button>
      </div>
    </li>
  );
}
