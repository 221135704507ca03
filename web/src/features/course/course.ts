// The course, as the build made it from the files in course/.

import { i18n } from '@lingui/core';
import type { Chapter, Lesson, Words } from './format';
import type { CourseProgress } from './progress';

/** In the order of their files' names. */
export const CHAPTERS: readonly Chapter[] = Object.values(
  import.meta.glob<Chapter>('../../../../course/*.yaml', { eager: true, import: 'default' }),
);

export const LESSONS: readonly Lesson[] = CHAPTERS.flatMap((chapter: Chapter): Lesson[] => chapter.lessons);

export function said(words: Words): string {
  return i18n._(words);
}

export function lessonNamed(id: string | null | undefined): Lesson | undefined {
  return LESSONS.find((lesson: Lesson): boolean => lesson.id === id);
}

export function addressOf({ id }: Lesson): string {
  return `#/learn/${id}`;
}

export function lessonAfter(lesson: Lesson): Lesson | undefined {
  return LESSONS[LESSONS.indexOf(lesson) + 1];
}

/** The themes of problems that the lessons up to the learner's place have taught. Undefined once all are done. */
export function taughtThemes(progress: CourseProgress): string[] | undefined {
  const next = nextLesson(progress);
  const { done } = progress;
  const met = LESSONS.filter(
    (lesson: Lesson, index: number): boolean =>
      done.includes(lesson.id) || (next !== undefined && index < LESSONS.indexOf(next)),
  );
  return (
    next && ['capture', ...met.flatMap(({ problems }: Lesson): string[] => (problems ? [problems] : []))]
  );
}

/** The first that is not done from the learner's place on, or else the first that was skipped. */
export function nextLesson({ done, place }: CourseProgress): Lesson | undefined {
  const from = Math.max(
    0,
    LESSONS.findIndex(({ id }: Lesson): boolean => id === place),
  );
  return [...LESSONS.slice(from), ...LESSONS].find(({ id }: Lesson): boolean => !done.includes(id));
}
