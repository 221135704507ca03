import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { clears } from '../../features/campaign/progress';
import { addressOf, CHAPTERS, LESSONS, nextLesson, said } from '../../features/course/course';
import type { Chapter, Lesson } from '../../features/course/format';
import { courseProgress } from '../../features/course/progress';
import { hasPremium } from '../../features/premium/premium';
import { type Level, listLevels } from '../../platform/engine/level-calls';
import { facts, numberOf } from '../../platform/messages/formats';

const GLYPHS = {
  check: 'M3.5 8.5l3 3 6-7',
  star: 'M8 2.2l1.7 3.8 4.1.4-3.1 2.8.9 4.1L8 11.2l-3.6 2.1.9-4.1L2.2 6.4l4.1-.4z',
  flag: 'M4.5 14V2.5h8l-2 3 2 3h-8',
  lock: 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
};

interface StopProps {
  href: string;
  name: string;
  state: 'done' | 'next' | 'ahead';
  /** The state in words. */
  note?: string;
  glyph?: keyof typeof GLYPHS;
  /** Stands on the stone when there is no glyph. */
  number: number;
}

/** A stone on the path: black once it has been played. */
function Stop({ href, name, state, note, glyph, number }: StopProps): VNode {
  return (
    <li class={`stop ${state}`}>
      <a href={href} aria-current={state === 'next' ? 'step' : undefined}>
        <span class="stop-stone" aria-hidden="true">
          {glyph ? (
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={GLYPHS[glyph]} />
            </svg>
          ) : (
            numberOf(number)
          )}
        </span>
        <span>{name}</span>
        {note && <span class={state === 'next' ? 'stop-note' : 'visually-hidden'}> {note}</span>}
      </a>
    </li>
  );
}

function Path({
  title,
  about,
  children,
}: {
  title: string;
  about: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="path">
      <header>
        <h3>{title}</h3>
        <p class="faint">{about}</p>
      </header>
      <ol>{children}</ol>
    </section>
  );
}

function LessonStop({ lesson, isNext }: { lesson: Lesson; isNext: boolean }): VNode {
  const isDone = courseProgress.value.done.includes(lesson.id);
  const isWon = courseProgress.value.won.includes(lesson.id);
  return (
    <Stop
      href={addressOf(lesson)}
      name={said(lesson.title)}
      state={isDone ? 'done' : isNext ? 'next' : 'ahead'}
      note={isWon ? t`Won` : isDone ? t`Done` : isNext ? t`You are here` : undefined}
      glyph={isWon ? 'star' : isDone ? 'check' : lesson.game && 'flag'}
      number={LESSONS.indexOf(lesson) + 1}
    />
  );
}

function LevelStop({ level: { number, state }, isNext }: { level: Level; isNext: boolean }): VNode {
  const notes = { available: t`Up next`, cleared: t`Cleared`, locked: t`Locked`, premium: t`Premium` };
  return (
    <Stop
      href={`#/levels/${number}`}
      name={t`Level ${number}`}
      state={state === 'cleared' ? 'done' : isNext ? 'next' : 'ahead'}
      note={notes[state]}
      glyph={state === 'cleared' ? 'check' : state === 'available' ? undefined : 'lock'}
      number={number}
    />
  );
}

function Onward({ next }: { next: Lesson | undefined }): VNode {
  const { done, place } = courseProgress.value;
  const count = LESSONS.filter(({ id }: Lesson): boolean => done.includes(id)).length;
  return (
    <header class="course-head">
      <div>
        <h2>{t`Learn Go`}</h2>
        <p class="faint">
          {place === null
            ? t`From your first stone to the full board, a few minutes at a time.`
            : t`${count} of ${{ all: LESSONS.length }} lessons done`}
        </p>
      </div>
      <div class="row">
        {next ? (
          <a class="button primary" href={addressOf(next)}>
            {place === null ? t`Start the first lesson` : t`Continue: ${{ title: said(next.title) }}`}
          </a>
        ) : (
          <a class="button primary" href="#/problems">{t`Course finished! On to the problems`}</a>
        )}
        {count === 0 && <a class="button" href="#/learn/placement">{t`I already play`}</a>}
      </div>
      <nav class="course-links" aria-label={t`More ways to learn`}>
        <a href="#/levels">{t`Levels`}</a>
        <a href="#/guide">{t`Guide`}</a>
        {count > 0 && <a href="#/learn/placement">{t`Find your place`}</a>}
      </nav>
    </header>
  );
}

export function CourseMap(): VNode {
  const next = nextLesson(courseProgress.value);
  const campaign = listLevels({ clears: clears.value, hasPremium: hasPremium.value });
  return (
    <div class="course">
      <Onward next={next} />
      {CHAPTERS.map(
        ({ id, title, about, lessons }: Chapter, index: number): VNode => (
          <Path key={id} title={facts(numberOf(index + 1), said(title))} about={said(about)}>
            {lessons.map(
              (lesson: Lesson): VNode => (
                <LessonStop key={lesson.id} lesson={lesson} isNext={lesson === next} />
              ),
            )}
          </Path>
        ),
      )}
      <Path
        title={t`The ten levels`}
        about={t`Put it all to use. Each level opens when the one before is cleared.`}
      >
        {campaign.levels.map(
          (level: Level): VNode => (
            <LevelStop key={level.number} level={level} isNext={level.number === campaign.next} />
          ),
        )}
      </Path>
    </div>
  );
}
