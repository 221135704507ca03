import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { said } from '../../features/course/course';
import type { Lesson, Term } from '../../features/course/format';
import { courseProgress, recordBoards, recordLesson } from '../../features/course/progress';
import { themeAddress } from '../../features/problems/addresses';
import { useCelebration } from '../../ui/celebration/celebration';
import { Seal } from '../../ui/celebration/seal';
import { Button } from '../../ui/controls/controls';
import { ONWARD_ICON } from '../../ui/icons/game-icons';
import { ExerciseView } from './exercise-view';
import { LessonHeading, NextLesson, Steps } from './lesson-parts';

function Summary({ lesson }: { lesson: Lesson }): VNode {
  return (
    <section class="card lesson-summary">
      <h3>
        <Seal />
        {t`Lesson done`}
      </h3>
      {lesson.teaches.length > 0 && (
        <dl>
          {lesson.teaches.map(
            ({ word, means }: Term): VNode => (
              <div key={word.id}>
                <dt>{said(word)}</dt>
                <dd>{said(means)}</dd>
              </div>
            ),
          )}
        </dl>
      )}
      {lesson.problems && <a href={themeAddress(lesson.problems)}>{t`Practise it with problems`}</a>}
    </section>
  );
}

/** It opens at the first board that is not yet solved. */
export function BoardLesson({ lesson }: { lesson: Lesson }): VNode | null {
  const { id, boards } = lesson;
  const index = useSignal(Math.min(courseProgress.value.solved[id] ?? 0, boards.length - 1));
  const solved = useSignal(index.value);
  useCelebration(solved.value === boards.length);
  const board = boards[index.value];
  if (!board) return null;
  const next = index.value + 1;
  const isLast = next === boards.length;
  const goTo = (step: number): void => {
    index.value = step;
  };

  function onSolved(): void {
    solved.value = Math.max(solved.value, next);
    void (isLast ? recordLesson(id) : recordBoards(id, next));
  }

  return (
    <ExerciseView
      board={board}
      heading={
        <LessonHeading title={said(lesson.title)}>
          <Steps index={index.value} all={boards.length} />
        </LessonHeading>
      }
      onSolved={onSolved}
      onward={
        isLast ? (
          <NextLesson lesson={lesson} />
        ) : (
          <Button primary icon={ONWARD_ICON} onClick={(): void => goTo(next)}>
            {t`Next`}
          </Button>
        )
      }
    >
      {isLast && solved.value === boards.length && <Summary lesson={lesson} />}
      {index.value > 0 && (
        <div class="row quiet">
          <Button repeats onClick={(): void => goTo(next - 2)}>{t`Previous board`}</Button>
        </div>
      )}
    </ExerciseView>
  );
}
