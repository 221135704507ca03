// `#/problems/handout/ID`: a book, or a part of it, as a link or as a worksheet.

import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Share } from '../../features/links/share';
import { PrintButton } from '../../features/paper/figure';
import { ALL_PROBLEMS, bookAddress } from '../../features/problems/addresses';
import type { Book } from '../../features/problems/stored-books';
import { failureWords } from '../../features/thinking/failure-words';
import { loadSgf } from '../../platform/engine/sgf-module';
import { facts } from '../../platform/messages/formats';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { upTo } from '../../ui/board/geometry';
import { type Option, Select } from '../../ui/controls/controls';
import { findBook, poseFromBook } from './posing';
import { type Worked, Worksheet, workOut } from './worksheet';

/** Two pages, whose answers fit on a third. */
export const MOST_IN_HANDOUT = 24;

function Handout({ book }: { book: Book }): VNode {
  const announcer = useAnnouncer();
  const start = useSignal(0);
  const worked = useSignal<Worked[] | undefined>(undefined);
  const parts = upTo(Math.ceil(book.problems.length / MOST_IN_HANDOUT)).map(
    (part: number): Option<number> => {
      const value = part * MOST_IN_HANDOUT;
      const [first, last] = [value + 1, Math.min(value + MOST_IN_HANDOUT, book.problems.length)];
      return { value, label: t`Problems ${first}–${last}` };
    },
  );
  const problems = book.problems.slice(start.value, start.value + MOST_IN_HANDOUT);
  const name = facts(book.name, parts.length > 1 && parts[start.value / MOST_IN_HANDOUT]?.label);

  async function prepare(signal: AbortSignal): Promise<void> {
    worked.value = undefined;
    announcer.say(t`Working out the answers…`);
    await loadSgf();
    const all: Worked[] = [];
    for (const number of upTo(problems.length).map((index: number): number => start.value + index + 1))
      all.push(await workOut(number, await poseFromBook(book, number), signal));
    signal.throwIfAborted();
    worked.value = all;
    announcer.say(t`The worksheet is ready. The answers are on its last page.`);
  }

  useEffect((): (() => void) => {
    const task = new AbortController();
    prepare(task.signal).catch((error: unknown): void => {
      if (!task.signal.aborted) announcer.say(failureWords(error));
    });
    return (): void => task.abort();
  }, [start.value]);

  return (
    <div class="paper-screen stack">
      <h2 dir="auto">{book.name}</h2>
      {parts.length > 1 && (
        <Select<number>
          label={t`Part of the book`}
          options={parts}
          value={start.value}
          onChange={(value: number): void => {
            start.value = value;
          }}
        />
      )}
      <div class="row">
        <PrintButton unavailable={!worked.value} />
        <a class="button" href={bookAddress(book.id)}>{t`Solve`}</a>
        <a class="button" href={ALL_PROBLEMS}>{t`All problems`}</a>
      </div>
      <Share subjects={[{ is: 'problems', name, problems }]} revision={start.value} />
      <Status announcer={announcer} />
      {worked.value && <Worksheet name={name} all={worked.value} />}
    </div>
  );
}

export async function handout(id: string): Promise<ComponentType | undefined> {
  const book = await findBook(id);
  return book && ((): VNode => <Handout book={book} />);
}
