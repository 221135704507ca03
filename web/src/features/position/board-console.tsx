import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { BoardView } from '../../platform/engine/position-calls';
import type { Point, Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import type { Announcer } from '../../ui/announcer/announcer';
import { pointName, pointNamed } from '../../ui/board/geometry';
import { instant, type Shortcuts } from '../../ui/board/shortcuts';
import { Button } from '../../ui/controls/controls';
import { atariAnswer, groupAnswer, lastMoveAnswer } from './questions';
import { isQuestion, type Order, orderOf, orderWords, plain } from './typing';

export interface ConsoleProps {
  board: BoardView;
  announcer: Announcer;
  onPick(point: Point): void;
  /** Where there is passing, the word may be typed too. */
  onPass?(): void;
  /** Announces how the game stands. */
  onScore(): void;
}

function openField(): void {
  document.querySelector('.board-console')?.setAttribute('open', '');
  document.querySelector<HTMLElement>('.board-console input')?.focus();
}

function goTo(point: Point): void {
  document.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
}

function notAPointWords(typed: string, size: Size): string {
  const first = pointName(size.width * (size.height - 1), size);
  const last = pointName(size.width - 1, size);
  return sentences(
    typed && t`“${typed}” is not on this board.`,
    t`Type a letter and a number, from ${first} to ${last}. There is no column I.`,
  );
}

/** The console's questions, as keys on the board. */
export function consoleShortcuts({ board, announcer, onScore }: ConsoleProps): Shortcuts {
  return {
    t: openField,
    m: instant((): void => announcer.say(lastMoveAnswer(board))),
    g: instant((point: Point): void => announcer.say(groupAnswer(board, point))),
    a: instant((): void => announcer.say(atariAnswer(board))),
    // In a game it is an estimate, which counts as help.
    s: onScore,
  };
}

/** Plays by typed coordinates and answers questions, for the screen's one board. */
export function BoardConsole({ board, announcer, onPick, onPass, onScore }: ConsoleProps): VNode {
  const id = useId();
  const typed = useSignal('');

  function withPoint(use: (point: Point) => void): void {
    const point = pointNamed(plain(typed.value), board);
    if (point === undefined) {
      announcer.say(notAPointWords(typed.value.trim(), board));
    } else {
      typed.value = '';
      use(point);
    }
  }

  const describe = (point: Point): void => announcer.say(groupAnswer(board, point));
  const orders: Record<Order, (() => void) | undefined> = {
    pass: onPass,
    lastMove: (): void => announcer.say(lastMoveAnswer(board)),
    atari: (): void => announcer.say(atariAnswer(board)),
    score: onScore,
  };

  function submit(event: Event): void {
    event.preventDefault();
    const order = orderOf(typed.value);
    const obey = order && orders[order];
    if (obey) {
      typed.value = '';
      obey();
    } else {
      withPoint(isQuestion(typed.value) ? describe : onPick);
    }
  }

  const suggested = (order: Order): string => orderWords(order)[0] ?? '';
  return (
    <details class="board-console">
      <summary>{t`Type a move, or ask about the board`}</summary>
      <form class="stack" onSubmit={submit}>
        <div class="field">
          <label for={id}>{t`Coordinate`}</label>
          <input
            id={id}
            type="text"
            autocomplete="off"
            spellcheck={false}
            maxLength={30}
            aria-describedby={`${id}-back`}
            value={typed.value}
            onInput={(event: TargetedEvent<HTMLInputElement>): void => {
              typed.value = event.currentTarget.value;
            }}
          />
        </div>
        <div class="row">
          <button type="submit">{t`Play it`}</button>
          <Button onClick={(): void => withPoint(goTo)}>{t`Go there`}</Button>
          <Button onClick={(): void => withPoint(describe)}>{t`Describe its group`}</Button>
        </div>
        <div class="row">
          <Button onClick={(): void => announcer.say(lastMoveAnswer(board))}>{t`Last move`}</Button>
          <Button onClick={(): void => announcer.say(atariAnswer(board))}>{t`Groups in atari`}</Button>
          <Button onClick={onScore}>{t`Score`}</Button>
        </div>
        <p id={`${id}-back`} class="faint">
          {sentences(
            t`You can also type “${{ last: suggested('lastMove') }}”, “${{ atari: suggested('atari') }}” or “${{ score: suggested('score') }}”, or ask about a stone with “D4?”.`,
            t`The Escape key leads back to the board.`,
          )}
        </p>
      </form>
    </details>
  );
}
