import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Remedies } from '../../features/coach/remedies';
import { type Frame, framesOf, type Telling, tellingOfCause } from '../../features/coach/showing';
import { lastMoveWords } from '../../features/go-words/board';
import { leadWords } from '../../features/go-words/results';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { groupAnswer } from '../../features/position/questions';
import type { Study } from '../../platform/engine/coach-values';
import { showBoard } from '../../platform/engine/position-calls';
import type { Point, Position } from '../../platform/engine/values';
import { ReadOut, Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Board } from '../../ui/board/board';
import { Segments } from '../../ui/controls/controls';
import { useHeadingFocus } from '../../ui/controls/focus';
import { BoardScreen } from '../../ui/layout/board-screen';
import { momentTitle, momentWords } from './moment-words';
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
  const shown = useSignal<{ telling: Telling; index: number }>({ telling: tellingOfCause(study), index: 1 });
  const { telling } = shown.value;
  const frames = useMemo((): Frame[] => framesOf(before, study, telling), [telling]);
  const last = frames.length - 1;
  const index = Math.min(shown.value.index, last);
  const frame = frames[index] ?? { board: showBoard({ position: before }) };
  const steps: Steps = {
    index,
    last,
    onStep: (next: number): void => {
      shown.value = { telling, index: next };
    },
  };
  const announcer = useAnnouncer();
  useLayoutEffect((): void => {
    announcer.say(index === 0 ? t`The board before the move.` : lastMoveWords(frame.board));
    if (index === 1 && last > 1) announcer.add(t`Step forward to see what follows.`);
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
    <BoardScreen
      class="review moment-screen"
      heading={
        <h2 ref={heading} tabIndex={-1}>
          {momentTitle(study, before)}
        </h2>
      }
      table={
        <>
          <Board
            {...frame}
            shortcuts={{ ...consoleShortcuts(asking), ...stepShortcuts(steps) }}
            onPick={asking.onPick}
          />
          <Stepper {...steps} />
        </>
      }
      status={<Status announcer={announcer} />}
    >
      <ReadOut>
        <p class="moment-words">{momentWords(study, before)}</p>
      </ReadOut>
      <div class="actions">{children}</div>
      <Segments<Telling>
        label={t`Show`}
        options={[
          { value: 'played', label: t`The mistake` },
          { value: 'better', label: t`A better way` },
        ]}
        value={telling}
        onChange={(next: Telling): void => {
          shown.value = { telling: next, index: 1 };
        }}
      />
      <Remedies cause={study.finding.cause} />
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}
