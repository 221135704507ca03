// What a returning player might do next. It offers, and never reminds or counts days.

import './today.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { clears, levelOfSlot } from '../../features/campaign/progress';
import { addressOf, lessonNamed, nextLesson, said } from '../../features/course/course';
import { courseProgress, lessonOfSlot } from '../../features/course/progress';
import { friendOfSlot } from '../../features/friends/slots';
import { countDue } from '../../features/practice/queue';
import { DAILY_PROBLEM, NEXT_PROBLEM } from '../../features/problems/addresses';
import { type GameSummary, readSummary } from '../../features/records/stored-games';
import { addressOfSlot } from '../../features/resuming/slot-address';
import { listLevels } from '../../platform/engine/level-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Icon, type IconPath } from '../../ui/icons/icon';
import { LESSON_ICON, LEVEL_ICON, PLAY_ICON, PROBLEM_ICON } from '../../ui/icons/other-icons';

interface Offer {
  href: string;
  icon: IconPath;
  label: string;
}

/** The latest game left unfinished in a level, a lesson or with a friend. Free play's is on the board already. */
async function gameToResume(store: Database): Promise<Offer | undefined> {
  let latest: GameSummary | undefined;
  for (const id of await store.getAll('slots')) {
    const game = await readSummary(store, String(id));
    const isWaiting = game && addressOfSlot(game.slot) && game.moves > 0 && !game.result;
    if (isWaiting && game.updated > (latest?.updated ?? 0)) latest = game;
  }
  const href = addressOfSlot(latest?.slot);
  const lesson = lessonNamed(lessonOfSlot(latest?.slot));
  const number = levelOfSlot(latest?.slot) ?? '';
  if (href && friendOfSlot(latest?.slot)) return { href, icon: PLAY_ICON, label: t`Your game with a friend` };
  if (!href || !(lesson || number)) return undefined;
  const label = lesson ? t`Resume: ${{ title: said(lesson.title) }}` : t`Resume level ${number}`;
  return { href, icon: PLAY_ICON, label };
}

function lessonOffer(): Offer | undefined {
  const lesson = nextLesson(courseProgress.value);
  if (!lesson) return undefined;
  return courseProgress.value.place === null
    ? { href: '#/learn', icon: LESSON_ICON, label: t`Take the course` }
    : { href: addressOf(lesson), icon: LESSON_ICON, label: t`Next lesson: ${{ title: said(lesson.title) }}` };
}

/** Only for one who has begun the levels. */
function levelOffer(): Offer | undefined {
  const { next } = listLevels({ clears: clears.value, hasPremium: true });
  if (next === null || next === 1) return undefined;
  return { href: `#/levels/${next}`, icon: LEVEL_ICON, label: t`On to level ${next}` };
}

function problemsOffer(due: number): Offer {
  if (due === 0) return { href: DAILY_PROBLEM, icon: PROBLEM_ICON, label: t`Problem of the day` };
  const label = plural(due, { one: '# problem to try again', other: '# problems to try again' });
  return { href: NEXT_PROBLEM, icon: PROBLEM_ICON, label };
}

async function readOffers(): Promise<Offer[]> {
  const [game, due] = await Promise.all([tryStorage(gameToResume), countDue()]);
  const onward = [lessonOffer(), levelOffer()].filter((offer?: Offer): boolean => offer?.href !== game?.href);
  return [game, ...onward, problemsOffer(due)].filter((offer?: Offer): offer is Offer => offer !== undefined);
}

export function Today(): VNode | null {
  const offers = useSignal<Offer[]>([]);
  useEffect((): void => {
    void readOffers().then((read: Offer[]): void => {
      offers.value = read;
    });
  }, []);
  if (offers.value.length === 0) return null;
  return (
    <nav class="today" aria-labelledby="today">
      <h2 id="today">{t`Today`}</h2>
      <ul>
        {offers.value.map(
          ({ href, icon, label }: Offer): VNode => (
            <li key={href}>
              <a href={href}>
                <Icon path={icon} />
                {label}
              </a>
            </li>
          ),
        )}
      </ul>
    </nav>
  );
}
