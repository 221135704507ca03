import { useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Shortcuts } from '../board/point-grid';
import type { BoardView } from '../engine/position';
import type { Point } from '../engine/values';
import type { Announcer } from '../shell/announcer';
import { Button } from '../shell/controls';
import { accessText } from '../text/access';
import { playText } from '../text/play';
import { atariAnswer, groupAnswer, lastMoveAnswer, typedPoint, typedWord } from './questions';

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
  document.querySelectorAll<HTMLElement>('[role=gridcell]')[point]?.focus();
}

/** The console's questions, as keys on the board. */
export function consoleShortcuts({ board, announcer, onScore }: ConsoleProps): Shortcuts {
  return {
    t: openField,
    m: (): void => announcer.say(lastMoveAnswer(board)),
    g: (point: Point): void => announcer.say(groupAnswer(board, point)),
    a: (): void => announcer.say(atariAnswer(board)),
    s: onScore,
  };
}

/** Plays by typed coordinates and answers questions, for the screen's one board. */
export function BoardConsole({ board, announcer, onPick, onPass, onScore }: ConsoleProps): VNode {
  const id = useId();
  const typed = useSignal('');

  function withPoint(use: (point: Point) => void): void {
    const point = typedPoint(typed.value, board);
    if (point === undefined) {
      announcer.say(accessText.notAPoint(typed.value.trim(), board));
    } else {
      typed.value = '';
      use(point);
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (onPass && typedWord(typed.value) === typedWord(playText.pass)) {
      typed.value = '';
      onPass();
    } else {
      withPoint(onPick);
    }
  }

  const describe = (point: Point): void => announcer.say(groupAnswer(board, point));
  return (
    <details class="board-console">
      <summary>{accessText.heading}</summary>
      <form class="stack" onSubmit={submit}>
        <div class="field">
          <label for={id}>{accessText.field}</label>
          <input
            id={id}
            type="text"
            autocomplete="off"
            spellcheck={false}
            maxLength={12}
            value={typed.value}
            onInput={(event: TargetedEvent<HTMLInputElement>): void => {
              typed.value = event.currentTarget.value;
            }}
          />
        </div>
        <div class="row">
          <button type="submit">{accessText.play}</button>
          <Button onClick={(): void => withPoint(goTo)}>{accessText.go}</Button>
          <Button onClick={(): void => withPoint(describe)}>{accessText.group}</Button>
        </div>
        <div class="row">
          <Button onClick={(): void => announcer.say(lastMoveAnswer(board))}>{accessText.lastMove}</Button>
          <Button onClick={(): void => announcer.say(atariAnswer(board))}>{accessText.atari}</Button>
          <Button onClick={onScore}>{accessText.score}</Button>
        </div>
      </form>
    </details>
  );
}
