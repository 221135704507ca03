// All problems: the rating, the queue, the problem of the day, the themes and the player's books.

import '../../ui/layout/game-list.css';
import './problems.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { OpenPanel } from '../../features/opening/open-panel';
import { countDue } from '../../features/practice/queue';
import { DAILY_PROBLEM, NEW_SET, NEXT_PROBLEM, themeAddress } from '../../features/problems/addresses';
import { type Book, books } from '../../features/problems/stored-books';
import { type ListedProblem, THEMES, type Theme } from '../../platform/engine/choice-calls';
import { sentences } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { BookRow } from './book-row';
import { countSolved, type Progress } from './progress';
import { themeWords } from './theme-words';

function idsOf(problems: readonly ListedProblem[]): string[] {
  return problems.map(({ id }: ListedProblem): string => id);
}

async function readBooks(): Promise<Book[]> {
  const all = (await tryStorage((store: Database): Promise<Book[]> => books.getAll(store))) ?? [];
  return all.sort((one: Book, other: Book): number => one.name.localeCompare(other.name));
}

interface ThemeCardProps {
  theme: Theme;
  all: readonly ListedProblem[];
  progress: Progress;
}

function ThemeCard({ theme, all, progress }: ThemeCardProps): VNode | null {
  const ids = idsOf(all.filter((listed: ListedProblem): boolean => listed.theme === theme));
  const count = ids.length;
  if (count === 0) return null;
  const solved = countSolved(ids, progress);
  const { name, idea } = themeWords(theme);
  return (
    <li class="card theme-card">
      <h4>
        <a href={themeAddress(theme)}>{name}</a>
      </h4>
      <p>{idea}</p>
      <p class="faint">{t`${solved} of ${plural(count, { one: '# problem', other: '# problems' })} solved`}</p>
    </li>
  );
}

function Books({ first, progress }: { first: Book[]; progress: Progress }): VNode {
  const announcer = useAnnouncer();
  const shelf = useSignal(first);
  async function refresh(): Promise<void> {
    shelf.value = await readBooks();
  }
  return (
    <section class="stack">
      <h3>{t`Your books`}</h3>
      {shelf.value.length > 0 && (
        <ul class="problem-cards books">
          {shelf.value.map(
            (book: Book): VNode => (
              <BookRow key={book.id} book={book} progress={progress} announcer={announcer} />
            ),
          )}
        </ul>
      )}
      <Status announcer={announcer} />
      <a class="button" href={NEW_SET}>{t`Make a set to hand out`}</a>
      <OpenPanel wanted="problems" announcer={announcer} onAdded={refresh} />
    </section>
  );
}

export async function overview(all: readonly ListedProblem[], progress: Progress): Promise<ComponentType> {
  const [due, shelf] = await Promise.all([countDue(), readBooks()]);
  const rating = String(progress.rating);
  const solved = countSolved(idsOf(all), progress);
  return (): VNode => (
    <div class="all-problems">
      <header class="stack">
        <h2>{t`Problems`}</h2>
        <p>
          {sentences(
            t`Your rating is ${rating}.`,
            solved > 0 && t`You have solved ${plural(solved, { one: '# problem', other: '# problems' })}.`,
            due > 0 && plural(due, { one: '# is due for another try.', other: '# are due for another try.' }),
          )}
        </p>
        <div class="row">
          <a class="button primary" href={NEXT_PROBLEM}>{t`Next problem`}</a>
          <a class="button" href={DAILY_PROBLEM}>{t`Problem of the day`}</a>
        </div>
      </header>
      <section class="stack">
        <h3>{t`Themes`}</h3>
        <ul class="problem-cards">
          {THEMES.map(
            (theme: Theme): VNode => (
              <ThemeCard key={theme} theme={theme} all={all} progress={progress} />
            ),
          )}
        </ul>
      </section>
      <Books first={shelf} progress={progress} />
    </div>
  );
}
