// Reads the addresses under #/problems, and chooses what to set. docs/solving.md lists them.

import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import * as v from 'valibot';
import { withoutChatMarks } from '../../features/links/chat-marks';
import { dueItems, leaveQueue } from '../../features/practice/queue';
import { type Puzzle, puzzles } from '../../features/practice/stored-puzzles';
import {
  ALL_PROBLEMS,
  bookAddress,
  DAILY_PROBLEM,
  NEXT_PROBLEM,
  themeAddress,
} from '../../features/problems/addresses';
import { chooseProblem, dailyProblem, type ListedProblem, Theme } from '../../platform/engine/choice-calls';
import { smallNetwork } from '../../platform/engine/network';
import { type Database, tryStorage } from '../../platform/storage/database';
import { deadEnd } from '../../ui/layout/dead-end';
import { BookPlace, firstUntried } from './book-place';
import { listProblems } from './catalogue';
import { findBook, poseFromBook, poseOurs } from './posing';
import { ProblemView } from './problem-view';
import { type Progress, readProgress } from './progress';
import { themeWords } from './theme-words';
import { currentRun, goOn, pinned, type Run, visit } from './visit';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Undefined when there is no such thing. */
type Found = Promise<ComponentType | undefined>;

function occasionLabel({ occasion }: Run, theme?: Theme): string | undefined {
  if (occasion === 'due') return t`Once more`;
  return occasion === 'theme' && theme ? themeWords(theme).name : undefined;
}

async function ourProblem(id: string, run: Run, progress: Progress, isDaily: boolean = false): Found {
  const posed = await poseOurs(id, run.orientation ?? 0);
  if (!posed) return undefined;
  return pinned(
    isDaily ? DAILY_PROBLEM : `#/problems/${id}`,
    run,
    (): VNode => (
      <ProblemView
        posed={posed}
        progress={progress}
        occasion={isDaily ? t`Problem of the day` : occasionLabel(run, posed.theme)}
        onNext={(): void => goOn(posed, run.next ?? NEXT_PROBLEM)}
      />
    ),
  );
}

async function bookProblem([id = '', written]: string[], run: Run, progress: Progress): Found {
  const book = await findBook(id);
  if (!book) return undefined;
  const number = written === undefined ? firstUntried(book, progress) : Number(written);
  const count = book.problems.length;
  if (book.problems[number - 1] === undefined) return undefined;
  const posed = await poseFromBook(book, number);
  const place = <BookPlace book={book} number={number} progress={progress} />;
  const next = run.next ?? (number < count ? bookAddress(id, number + 1) : ALL_PROBLEMS);
  return pinned(
    bookAddress(id, number),
    run,
    (): VNode =>
      posed ? (
        <ProblemView
          posed={posed}
          progress={progress}
          occasion={occasionLabel(run) ?? t`Problem ${number} of ${count}`}
          onNext={(): void => goOn(posed, next)}
        >
          {place}
        </ProblemView>
      ) : (
        <div class="prose">
          <p role="alert">{t`Problem ${number} of this book is damaged: its stones cannot be set up.`}</p>
          {place}
          <a class="button primary" href={next}>{t`Next problem`}</a>
        </div>
      ),
  );
}

async function moment(id: string): Found {
  const puzzle = await tryStorage((store: Database): Promise<Puzzle | undefined> => puzzles.get(store, id));
  if (!puzzle) return undefined;
  const { PuzzleView } = await import('../../features/practice/puzzle-view');
  return pinned(
    `#/problems/moment/${id}`,
    {},
    (): VNode => (
      <PuzzleView
        puzzle={puzzle}
        title={t`From one of your games`}
        onNext={(): void => goOn(puzzle, NEXT_PROBLEM)}
      >
        <a href={ALL_PROBLEMS}>{t`All problems`}</a>
      </PuzzleView>
    ),
  );
}

/** One that the player has not tried. Once there is none, any that they have not just left. */
async function suitable(among: ListedProblem[], run: Run, progress: Progress): Found {
  const waiting = among.filter(({ id }: ListedProblem): boolean => !visit.left.has(id));
  const fresh = waiting.filter(({ id }: ListedProblem): boolean => !progress.tried.has(id));
  const candidates = [fresh, waiting].find(({ length }: ListedProblem[]): boolean => length > 0) ?? among;
  const chosen = await chooseProblem({
    candidates,
    rating: progress.rating,
    lastTheme: visit.lastTheme,
    asBlack: progress.taught !== undefined,
  });
  return chosen ? ourProblem(chosen.id, { ...run, orientation: chosen.orientation }, progress) : undefined;
}

/** A moment is judged by the network, so it waits while that is not on this device. */
async function firstDue(all: ListedProblem[], progress: Progress): Found {
  const run: Run = { occasion: 'due', next: NEXT_PROBLEM };
  for (const { kind, id } of await dueItems()) {
    if (visit.left.has(id) || (kind === 'moment' && !(await smallNetwork.atHand()))) continue;
    const ours = all.filter((listed: ListedProblem): boolean => listed.id === id);
    let found: ComponentType | undefined;
    if (kind === 'moment') found = await moment(id);
    else if (ours.length > 0) found = await suitable(ours, run, progress);
    else found = await bookProblem(id.split('/'), run, progress);
    if (found) return found;
    if (kind === 'problem') await tryStorage((store: Database): Promise<void> => leaveQueue(store, id));
  }
  return undefined;
}

async function fromCatalogue([first, name]: string[]): Found {
  const [all, progress] = await Promise.all([listProblems(), readProgress()]);
  if (first === 'all') return (await import('./overview')).overview(all, progress);
  if (first === 'daily') {
    const id = await dailyProblem({ all, day: Math.floor(Date.now() / DAY_MS) });
    return id === null ? undefined : ourProblem(id, {}, progress, true);
  }
  const isTaught = ({ theme }: ListedProblem): boolean => progress.taught?.includes(theme) ?? true;
  if (first === undefined)
    return (await firstDue(all, progress)) ?? suitable(all.filter(isTaught), {}, progress);
  if (!v.is(Theme, name)) return undefined;
  const among = all.filter(({ theme }: ListedProblem): boolean => theme === name);
  return suitable(among, { occasion: 'theme', next: themeAddress(name) }, progress);
}

async function find(address: string[]): Found {
  const [first, ...rest] = address;
  if (first === undefined || ['all', 'daily', 'theme'].includes(first)) return fromCatalogue(address);
  if (first === 'set') return (await import('./set-maker')).setMaker(await listProblems());
  if (first === 'handout') return (await import('./handout')).handout(rest.join('/'));
  if (first === 'moment') return moment(rest.join('/'));
  const run = currentRun();
  const progress = await readProgress();
  if (first === 'book') return bookProblem(rest, run, progress);
  return ourProblem(withoutChatMarks(address.join('')).toLowerCase(), run, progress);
}

export async function problemsPage(address: string[]): Promise<ComponentType> {
  return (
    (await find(address)) ??
    deadEnd(t`There is no such problem here.`, { href: ALL_PROBLEMS, label: t`All problems` })
  );
}
