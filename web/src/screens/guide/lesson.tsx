import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { refusalWords } from '../../features/go-words/board';
import { PlayableBoard } from '../../features/position/playable-board';
import { followLesson, type LessonTry, type LessonView } from '../../platform/engine/lesson-calls';
import { ownershipFrom, PASS, type Point } from '../../platform/engine/values';
import { numberOf, sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import { type Mark, markAll } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import type { LessonText } from './chapters';

function atStep(words: string[], step: number): string {
  return words[Math.min(step, words.length - 1)] ?? '';
}

function tryWords({ board }: LessonView, { point, isRight, refusal, captured, reply }: LessonTry): string[] {
  if (refusal) return [refusalWords(point, board, refusal)];
  if (!isRight) return [point === PASS ? t`Do not pass yet.` : t`Not ${{ point: pointName(point, board) }}.`];
  const words =
    captured > 0 ? [t`You capture ${plural(captured, { one: '# stone', other: '# stones' })}.`] : [];
  if (reply !== null)
    words.push(reply === PASS ? t`White passes.` : t`White plays ${{ point: pointName(reply, board) }}.`);
  return words;
}

/** What has just happened, and what to do now. */
function lessonWords(view: LessonView, text: LessonText, isShowing: boolean): string {
  const { board, step, answers, last } = view;
  const [answer] = answers;
  const happened = last ? tryWords(view, last) : [];
  if (answer === undefined) return sentences(...happened, text.done);
  if (isShowing) return answer === PASS ? t`Press Pass.` : t`Play ${{ point: pointName(answer, board) }}.`;
  return sentences(...happened, atStep(last?.isRight === false ? text.hints : text.asks, step));
}

function lessonMarks({ liberties, answers, last }: LessonView, isShowing: boolean): Mark[] {
  const isOnBoard = (point: Point): boolean => point !== PASS;
  const tried = last && (!last.isRight || last.refusal) ? [last.point] : [];
  return [
    ...markAll(liberties, 'dot', t`liberty`),
    ...markAll(tried.filter(isOnBoard), 'cross', t`tried`),
    ...markAll(isShowing ? answers.slice(0, 1).filter(isOnBoard) : [], 'ring', t`play here`),
  ];
}

function countLabel({ black, white, komi }: NonNullable<LessonView['count']>): string {
  return t`Black ${black} · White ${white} + ${{ komi: numberOf(komi) }} komi = ${{ total: numberOf(white + komi) }}`;
}

/** A small live board. The engine says what is right, and a wrong move leaves the board as it was. */
export function Lesson({ id, title, text }: { id: string; title: string; text: LessonText }): VNode {
  const points = useSignal<Point[]>([]);
  const isShowing = useSignal(false);
  const view = followLesson({ id, points: points.value });
  const isDone = view.answers.length === 0;

  function follow(next: Point[]): void {
    points.value = next;
    isShowing.value = false;
  }
  function attempt(point: Point): void {
    if (!isDone) follow([...points.value, point]);
  }
  function show(): void {
    isShowing.value = true;
  }

  return (
    <figure class={isDone ? 'lesson done' : 'lesson'} aria-label={t`Practice board: ${title}`}>
      <PlayableBoard
        board={view.board}
        marks={lessonMarks(view, isShowing.value)}
        ownership={view.owners ? ownershipFrom(view.owners) : undefined}
        ghost={isDone ? undefined : 'black'}
        turn={points.value.length}
        shortcuts={{ p: (): void => attempt(PASS) }}
        onPick={attempt}
      />
      <div class="stack">
        <p role="status">
          {isDone && <strong>{t`Done.`} </strong>}
          {lessonWords(view, text, isShowing.value)}
        </p>
        {view.count && <p class="faint">{countLabel(view.count)}</p>}
        <div class="row">
          {text.hasPass && (
            <Button unavailable={isDone} onClick={(): void => attempt(PASS)}>
              {t`Pass`}
            </Button>
          )}
          <Button onClick={isDone ? (): void => follow([]) : show}>
            {isDone ? t`Start again` : t`Show me`}
          </Button>
        </div>
      </div>
    </figure>
  );
}
