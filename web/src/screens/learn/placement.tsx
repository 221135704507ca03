import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { addressOf, CHAPTERS, said } from '../../features/course/course';
import type { Board, Chapter, Lesson } from '../../features/course/format';
import { recordPlace } from '../../features/course/progress';
import { Button } from '../../ui/controls/controls';
import { useHeadingFocus } from '../../ui/controls/focus';
import type { ExerciseRun } from './exercise-run';
import { ExerciseView } from './exercise-view';
import { LessonHeading, Steps } from './lesson-parts';

function testOf({ lessons }: Chapter): Board | undefined {
  return lessons
    .flatMap(({ boards }: Lesson): Board[] => boards)
    .find(({ placement }: Board): boolean => placement === true);
}

const TESTED = CHAPTERS.filter(testOf);

function Placed({ chapter }: { chapter: Chapter }): VNode {
  const heading = useHeadingFocus();
  const [first] = chapter.lessons;
  return (
    <div class="prose">
      <h2 ref={heading} tabIndex={-1}>
        {t`Start with “${{ title: said(chapter.title) }}”`}
      </h2>
      <p>{said(chapter.about)}</p>
      <p class="faint">{t`Every other lesson stays open too.`}</p>
      <div class="row">
        {first && <a class="button primary" href={addressOf(first)}>{t`Start there`}</a>}
        <a class="button" href="#/learn">{t`All lessons`}</a>
      </div>
    </div>
  );
}

/** One board from each chapter, until the first that is missed. Whoever misses none goes to the last chapter. */
export function Placement(): VNode | null {
  const index = useSignal(0);
  const placed = useSignal<Chapter | undefined>(undefined);
  const hasMissed = useSignal(false);
  const chapter = TESTED[index.value];
  const board = chapter && testOf(chapter);
  if (placed.value) return <Placed chapter={placed.value} />;
  if (!board) return null;

  function place(start: Chapter | undefined): void {
    placed.value = start;
    if (start?.lessons[0]) void recordPlace(start.lessons[0].id);
  }

  function goOn(): void {
    if (hasMissed.value) place(chapter);
    else if (index.value + 1 === TESTED.length) place(CHAPTERS.at(-1));
    else index.value++;
  }

  return (
    <ExerciseView
      board={board}
      heading={
        <LessonHeading title={t`Find your place`}>
          <Steps index={index.value} all={TESTED.length} />
        </LessonHeading>
      }
      onSolved={({ hasStumbled }: ExerciseRun): void => {
        hasMissed.value = hasStumbled;
      }}
      onward={
        <Button primary onClick={goOn}>
          {t`Next`}
        </Button>
      }
      insteadOfHelp={<Button onClick={(): void => place(chapter)}>{t`Teach me this`}</Button>}
    />
  );
}
