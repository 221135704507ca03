import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { said } from '../../features/course/course';
import type { Board } from '../../features/course/format';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import { failureWords } from '../../features/thinking/failure-words';
import { type Opened, openExercise } from '../../platform/engine/course-calls';
import type { Option } from '../../platform/engine/exercise-values';
import { ownershipFrom, PASS, type Point } from '../../platform/engine/values';
import { ReadOut, Status } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { focusBoard } from '../../ui/controls/focus';
import { AGAIN_ICON, PASS_ICON } from '../../ui/icons/game-icons';
import { SHOW_ICON } from '../../ui/icons/other-icons';
import { BoardScreen } from '../../ui/layout/board-screen';
import { exerciseMarks } from './exercise-marks';
import { ExerciseRun } from './exercise-run';
import { optionName } from './question-words';

export interface ExerciseProps {
  board: Board;
  /** The line above the task: where this board stands in its lesson. */
  heading: ComponentChildren;
  onSolved(run: ExerciseRun): void;
  /** The buttons that lead on, once the board is solved. */
  onward: ComponentChildren;
  /** In a test, these take the place of help and of a second try. */
  insteadOfHelp?: ComponentChildren;
  children?: ComponentChildren;
}

/** A row whose first button takes the keyboard's focus, since it is the one thing left to do. */
function Awaited({ children }: { children: ComponentChildren }): VNode {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    (): void => row.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true }),
    [],
  );
  return (
    <div ref={row} class="row">
      {children}
    </div>
  );
}

function Buttons({ run, onward, insteadOfHelp }: ExerciseProps & { run: ExerciseRun }): VNode {
  const { opened } = run;
  const progress = run.playback.isPlaying.value ? 'open' : run.feedback.value.progress;
  if (progress === 'done') return <Awaited key="done">{onward}</Awaited>;
  if (insteadOfHelp && progress !== 'open') return <Awaited key="missed">{insteadOfHelp}</Awaited>;
  if ('options' in opened) {
    return (
      <div class="row options">
        {opened.options.map(
          (option: Option): VNode => (
            <Button
              key={option}
              unavailable={run.wrongOptions.value.includes(option)}
              onClick={(): void => run.choose(option)}
            >
              {optionName(option)}
            </Button>
          ),
        )}
        {insteadOfHelp}
      </div>
    );
  }
  const help = insteadOfHelp ?? (
    <Button icon={SHOW_ICON} onClick={(): void => run.showHint()}>{t`Show me`}</Button>
  );
  if ('sought' in opened) return <div class="row">{help}</div>;
  const again = (
    <Button primary icon={AGAIN_ICON} onClick={(): void => run.restart()}>
      {t`Try again`}
    </Button>
  );
  if (progress === 'wrong') {
    return (
      <Awaited key="wrong">
        {again}
        {help}
      </Awaited>
    );
  }
  return (
    <div class="row">
      {progress === 'losing' && again}
      {opened.allowsPass && <Button icon={PASS_ICON} onClick={(): void => run.pick(PASS)}>{t`Pass`}</Button>}
      {help}
    </div>
  );
}

function RunView(props: ExerciseProps & { run: ExerciseRun }): VNode {
  const { run } = props;
  const { opened, playback, announcer } = run;
  const { crop, owners, progress } = run.feedback.value;
  const task = said(run.board.say);
  const onPass = 'allowsPass' in opened && opened.allowsPass ? (): void => run.pick(PASS) : undefined;
  const asking: ConsoleProps = {
    board: playback.board.value,
    announcer,
    onPick: (point: Point): void => run.pick(point),
    onPass,
    onScore: (): void => announcer.say(task),
  };
  const mayPlay = 'allowsPass' in opened && (progress === 'open' || progress === 'losing');
  return (
    <BoardScreen
      class={`exercise ${playback.isPlaying.value ? 'open' : progress}`}
      heading={
        <>
          {props.heading}
          <ReadOut>
            <p class="task">{task}</p>
          </ReadOut>
        </>
      }
      table={
        <PlayableBoard
          board={asking.board}
          crop={crop}
          marks={exerciseMarks(run)}
          ownership={owners && !playback.isPlaying.value ? ownershipFrom(owners) : undefined}
          ghost={mayPlay && !playback.isPlaying.value ? 'black' : undefined}
          shortcuts={{ ...consoleShortcuts(asking), ...(onPass && { p: onPass }) }}
          onPick={asking.onPick}
        />
      }
      status={<Status announcer={announcer} />}
    >
      <Buttons {...props} />
      {props.children}
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}

/** One board of a lesson. The one before it stays on show until the engine has opened it. */
export function ExerciseView(props: ExerciseProps): VNode {
  const { board } = props;
  const latest = useRef(props);
  latest.current = props;
  const shown = useSignal<{ run: ExerciseRun; props: ExerciseProps; count: number } | null>(null);
  const failure = useSignal('');

  useEffect((): (() => void) => {
    const leaving = new AbortController();
    const solved = (run: ExerciseRun): void => latest.current.onSolved(run);
    openExercise({ board }, leaving.signal).then(
      (opened: Opened): void => {
        const count = (shown.peek()?.count ?? 0) + 1;
        shown.value = { run: new ExerciseRun(board, opened, solved), props: latest.current, count };
      },
      (error: unknown): void => {
        if (!leaving.signal.aborted) failure.value = failureWords(error);
      },
    );
    return (): void => {
      leaving.abort();
      shown.peek()?.run.leave();
    };
  }, [board]);

  useLayoutEffect((): void => {
    if (shown.value) focusBoard();
  }, [shown.value]);

  if (failure.value) {
    return (
      <p class="prose" role="alert">
        {failure.value}
      </p>
    );
  }
  if (!shown.value) return <div class="prose">{props.heading}</div>;
  const { run, count } = shown.value;
  return <RunView key={count} {...(run.board === board ? props : shown.value.props)} run={run} />;
}
