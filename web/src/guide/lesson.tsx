import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import { type Mark, markAll } from '../board/marks';
import { ownershipFrom, PASS, type Point } from '../engine/values';
import { Button } from '../shell/controls';
import { boardText } from '../text/board';
import { guideText, type LessonText } from '../text/guide';
import { followLesson, type LessonTry, type LessonView } from './engine';

function atStep(words: string[], step: number): string {
  return words[Math.min(step, words.length - 1)] ?? '';
}

function tryWords({ board }: LessonView, { point, isRight, refusal, captured, reply }: LessonTry): string[] {
  if (refusal) return [boardText.refusal(pointName(point, board), refusal)];
  if (!isRight) return [point === PASS ? guideText.notPass : guideText.notThere(pointName(point, board))];
  const words = captured > 0 ? [guideText.captured(captured)] : [];
  if (reply !== null)
    words.push(reply === PASS ? guideText.replyPass : guideText.reply(pointName(reply, board)));
  return words;
}

/** What has just happened, and what to do now. */
function lessonWords(view: LessonView, text: LessonText, isShowing: boolean): string {
  const { board, step, answers, last } = view;
  const [answer] = answers;
  const happened = last ? tryWords(view, last) : [];
  if (answer === undefined) return [...happened, text.done].join(' ');
  if (isShowing) return answer === PASS ? guideText.answerPass : guideText.answer(pointName(answer, board));
  return [...happened, atStep(last?.isRight === false ? text.hints : text.asks, step)].join(' ');
}

function lessonMarks({ liberties, answers, last }: LessonView, isShowing: boolean): Mark[] {
  const isOnBoard = (point: Point): boolean => point !== PASS;
  const tried = last && (!last.isRight || last.refusal) ? [last.point] : [];
  return [
    ...markAll(liberties, 'dot', boardText.liberty),
    ...markAll(tried.filter(isOnBoard), 'cross', guideText.tried),
    ...markAll(isShowing ? answers.slice(0, 1).filter(isOnBoard) : [], 'ring', guideText.tryHere),
  ];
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
    <figure class={isDone ? 'lesson done' : 'lesson'} aria-label={guideText.boardName(title)}>
      <Board
        board={view.board}
        marks={lessonMarks(view, isShowing.value)}
        ownership={view.owners ? ownershipFrom(view.owners) : undefined}
        ghost={isDone ? undefined : 'black'}
        shortcuts={{ p: (): void => attempt(PASS) }}
        onPick={attempt}
      />
      <div class="stack">
        <p role="status">
          {isDone && <strong>{guideText.done} </strong>}
          {lessonWords(view, text, isShowing.value)}
        </p>
        {view.count && (
          <p class="faint">{guideText.count(view.count.black, view.count.white, view.count.komi)}</p>
        )}
        <div class="row">
          {text.hasPass && (
            <Button unavailable={isDone} onClick={(): void => attempt(PASS)}>
              {guideText.pass}
            </Button>
          )}
          <Button onClick={isDone ? (): void => follow([]) : show}>
            {isDone ? guideText.again : guideText.show}
          </Button>
        </div>
      </div>
    </figure>
  );
}
