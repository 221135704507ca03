// What lessons of boards, games and the placement have in common.

import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { addressOf, lessonAfter, said } from '../../features/course/course';
import type { Lesson } from '../../features/course/format';
import { Icon } from '../../ui/icons/icon';
import { BACK_ICON } from '../../ui/icons/other-icons';

/** `children` stand at its right. */
export function LessonHeading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="lesson-heading">
      <a href="#/learn">
        <Icon path={BACK_ICON} />
        <span class="visually-hidden">{t`All lessons`}</span>
      </a>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** `index` counts from 0. */
export function Steps({ index, all }: { index: number; all: number }): VNode {
  return (
    <div class="steps" role="img" aria-label={t`Board ${{ number: index + 1 }} of ${all}`}>
      {Array.from(
        { length: all },
        (_: unknown, step: number): VNode => (
          <i key={step} class={step < index ? 'past' : step === index ? 'now' : undefined} />
        ),
      )}
    </div>
  );
}

export function NextLesson({ lesson, primary = true }: { lesson: Lesson; primary?: boolean }): VNode {
  const next = lessonAfter(lesson);
  return (
    <a class={primary ? 'button primary' : 'button'} href={next ? addressOf(next) : '#/learn'}>
      {next ? t`Next: ${{ title: said(next.title) }}` : t`Back to the course`}
    </a>
  );
}
