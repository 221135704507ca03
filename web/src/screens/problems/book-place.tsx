import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { bookAddress } from '../../features/problems/addresses';
import { type Book, isOurProblem } from '../../features/problems/stored-books';
import { Button, type Option, Select } from '../../ui/controls/controls';
import { countSolved, idInBook, type Progress } from './progress';

/** Under which their results are stored. One of ours keeps its own, and counts for the rating. */
export function idsInBook({ id, problems }: Book): string[] {
  return problems.map((problem: string, index: number): string =>
    isOurProblem(problem) ? problem : idInBook(id, index + 1),
  );
}

/** Its number, from 1. The first of all when every one has been tried. */
export function firstUntried(book: Book, { tried }: Progress): number {
  return (
    Math.max(
      idsInBook(book).findIndex((id: string): boolean => !tried.has(id)),
      0,
    ) + 1
  );
}

/** Leads to any problem of the book. The arrow keys change a menu's value, so it takes a button to go. */
export function BookPlace({
  book,
  number,
  progress,
}: {
  book: Book;
  number: number;
  progress: Progress;
}): VNode {
  const chosen = useSignal(number);
  const options = idsInBook(book).map((id: string, index: number): Option<number> => {
    const value = index + 1;
    if (!progress.tried.has(id)) return { value, label: t`Problem ${value}` };
    return {
      value,
      label: countSolved([id], progress) > 0 ? t`Problem ${value}, solved` : t`Problem ${value}, missed`,
    };
  });
  return (
    <div class="book-place">
      <Select<number>
        label={book.name}
        options={options}
        value={chosen.value}
        onChange={(value: number): void => {
          chosen.value = value;
        }}
      />
      <Button
        unavailable={chosen.value === number}
        onClick={(): void => location.replace(bookAddress(book.id, chosen.value))}
      >
        {t`Go to it`}
      </Button>
    </div>
  );
}
