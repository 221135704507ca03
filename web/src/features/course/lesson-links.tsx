import './lesson-links.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/icons/icon';
import { ACCEPT_ICON, LESSON_ICON } from '../../ui/icons/other-icons';
import { addressOf, said } from './course';
import type { Lesson } from './format';
import { courseProgress } from './progress';

function LessonLink({ lesson }: { lesson: Lesson }): VNode {
  const isDone = courseProgress.value.done.includes(lesson.id);
  return (
    <a href={addressOf(lesson)}>
      <Icon path={isDone ? ACCEPT_ICON : LESSON_ICON} />
      {said(lesson.title)}
      {isDone && <span class="visually-hidden"> {t`Done`}</span>}
    </a>
  );
}

export function LessonLinks({ lessons }: { lessons: readonly Lesson[] }): VNode {
  return (
    <div class="lesson-links">
      {lessons.map(
        (lesson: Lesson): VNode => (
          <LessonLink key={lesson.id} lesson={lesson} />
        ),
      )}
    </div>
  );
}
