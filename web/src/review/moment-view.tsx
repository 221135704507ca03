import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { groupAnswer } from '../access/questions';
import { Board } from '../board/board';
import { type Frame, framesOf, type Telling } from '../coach/showing';
import type { Study } from '../coach/values';
import type { Point, Position } from '../engine/values';
import { lastMoveWords } from '../play/narration';
import { Announcer, ReadOut, Status } from '../shell/announcer';
import { Segments } from '../shell/controls';
import { useHeadingFocus } from '../shell/focus';
import { coachText } from '../text/coach';
import { reviewText } from '../text/review';
import { leadWords } from '../text/words';
import { Stepper, type Steps, stepShortcuts } from './stepper';

interface MomentViewProps {
  study: Study;
  before: Position;
  /** Buttons that lead away from it. */
  children: ComponentChildren;
}

/** One moment played out on the board: what happened, or the better way. */
export function MomentView({ study, before, children }: MomentViewProps): VNode {
  const heading = useHeadingFocus();
  const shown = useSignal<{ telling: Telling; index: number }>({ telling: 'played', index: 1 });
  const { telling } = shown.value;
  const frames = useMemo((): Frame[] => framesOf(before, study, telling), [telling]);
  const last = frames.length - 1;
  const index = Math.min(shown.value.index, last);
  const frame = frames[index] as Frame;
  const steps: Steps = {
    index,
    last,
    onStep: (next: number): void => {
      shown.value = { telling, index: next };
    },
  };
  const announcer = useMemo((): Announcer => new Announcer(), []);
  useLayoutEffect((): void => {
    announcer.say(index === 0 ? reviewText.beforeMistake : lastMoveWords(frame.board));
    if (index === 1 && last > 1) announcer.add(reviewText.stepOn);
  }, [frame]);
  const asking: ConsoleProps = {
    board: frame.board,
    announcer,
    onPick: (point: Point): void => announcer.say(groupAnswer(frame.board, point)),
    onScore: (): void =>
      announcer.say(
        leadWords(telling === 'played' && index > 0 ? study.blackLeadAfter : study.blackLeadBefore),
      ),
  };
  return (
    <div class="play review">
      <h2 ref={heading} class="play-heading" tabIndex={-1}>
        {reviewText.momentTitle(study, before)}
      </h2>
      <div class="play-table">
        <Board
          {...frame}
          shortcuts={{ ...consoleShortcuts(asking), ...stepShortcuts(steps) }}
          onPick={asking.onPick}
        />
        <Stepper {...steps} />
      </div>
      <div class="play-panel stack">
        <ReadOut>
          <p class="moment-words">{coachText.moment(study, before)}</p>
        </ReadOut>
        <div class="actions">{children}</div>
        <Segments<Telling>
          label={reviewText.telling}
          options={reviewText.tellings}
          value={telling}
          onChange={(next: Telling): void => {
            shown.value = { telling: next, index: 1 };
          }}
        />
        <Status announcer={announcer} />
        <BoardConsole {...asking} />
      </div>
    </div>
  );
}
