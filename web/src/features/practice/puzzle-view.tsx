import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Attempt, tryPuzzle } from '../../platform/engine/coach-calls';
import { showBoard, tryMove } from '../../platform/engine/position-calls';
import { PASS, type Point, type Position } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { pointName } from '../../ui/board/geometry';
import { Button } from '../../ui/controls/controls';
import { useHeadingFocus } from '../../ui/controls/focus';
import { BoardScreen } from '../../ui/layout/board-screen';
import { causeWordsForPuzzle, roundedLoss } from '../coach/causes';
import { betterMarks, type Frame, findingMarksForPuzzle } from '../coach/showing';
import { refusalWords } from '../go-words/board';
import { toPlayWords } from '../go-words/players';
import { leadWords } from '../go-words/results';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../position/board-console';
import { PlayableBoard } from '../position/playable-board';
import { DownloadProgress } from '../thinking/download-progress';
import { failureWords } from '../thinking/failure-words';
import { noteTry } from './changing-puzzles';
import type { Puzzle } from './stored-puzzles';

interface Step {
  stage: 'asking' | 'checking' | 'missed' | 'revealed' | 'solved';
  frame: Frame;
}

interface PuzzleViewProps {
  puzzle: Puzzle;
  /** As in a review, where a right move proves nothing and leaves the practice list as it is. */
  isAnswerKnown?: boolean;
  /** In place of “Try again”. */
  title?: string;
  /** Stands in the first row of buttons. */
  onNext?(): void;
  /** Buttons that lead away from it. */
  children: ComponentChildren;
}

function taskWords({ position, study: { played, pointsLost } }: Puzzle): string {
  const points = roundedLoss(pointsLost);
  return sentences(
    toPlayWords(played.colour),
    played.point === PASS
      ? t`Passing lost about ${plural(points, { one: '# point', other: '# points' })}.`
      : t`${{ point: pointName(played.point, position) }} lost about ${plural(points, { one: '# point', other: '# points' })}.`,
    t`Find a better move.`,
  );
}

function attemptWords({ solved, pointsLost, finding }: Attempt, point: Point, position: Position): string {
  if (solved) {
    return point === PASS
      ? t`Solved. Passing is a good move.`
      : t`Solved. ${{ point: pointName(point, position) }} is a good move.`;
  }
  const points = roundedLoss(pointsLost);
  return sentences(
    t`Not yet: that loses about ${plural(points, { one: '# point', other: '# points' })}.`,
    causeWordsForPuzzle({ finding, played: { colour: position.toMove, point } }, position),
  );
}

/** One moment as a puzzle. Until it is solved, every tap is a new try from the start. */
export function PuzzleView({ puzzle, isAnswerKnown, title, onNext, children }: PuzzleViewProps): VNode {
  const { position, study } = puzzle;
  const announcer = useAnnouncer(taskWords(puzzle));
  const start = useMemo((): Step => ({ stage: 'asking', frame: { board: showBoard({ position }) } }), []);
  const step = useSignal(start);
  const checking = useRef(new AbortController());
  const hasMissed = useRef(false);
  const heading = useHeadingFocus();
  const { stage, frame } = step.value;

  /** Drops the check that is under way, if any. */
  function show(next: Step, words: string): void {
    checking.current.abort();
    checking.current = new AbortController();
    step.value = next;
    announcer.say(words);
  }
  const ask = (): void => show(start, taskWords(puzzle));

  useLayoutEffect((): (() => void) => (): void => checking.current.abort(), []);

  /** Gives the sentence that it will come back, if it will. */
  async function record(isSolved: boolean): Promise<string> {
    hasMissed.current ||= !isSolved;
    if (isAnswerKnown && !hasMissed.current) return '';
    const outcome = hasMissed.current ? 'missed' : 'solved';
    const comesBack = await tryStorage(
      (store: Database): Promise<boolean> => noteTry(store, puzzle, outcome),
    );
    return comesBack ? t`It will come back in your practice list.` : '';
  }

  async function attempt(point: Point): Promise<void> {
    const now = step.peek();
    if (now.stage === 'solved') return announcer.say(t`Solved. Press Start over to try another move.`);
    if (now.stage === 'checking' && now.frame.board.lastMove?.point === point) return;
    const tried = tryMove({ position, point });
    if ('refusal' in tried) return show(start, refusalWords(point, position, tried.refusal));
    // Changing one's mind before the answer comes makes this a second try.
    hasMissed.current ||= now.stage === 'checking';
    const { board } = tried;
    show({ stage: 'checking', frame: { board } }, t`Checking…`);
    const { signal } = checking.current;
    try {
      const task = {
        position,
        mistake: study.played.point,
        best: study.best,
        pointsLost: study.pointsLost,
        point,
      };
      const result = await tryPuzzle(task, { network: 'required', signal });
      const comesBack = await record(result.solved);
      signal.throwIfAborted();
      show(
        {
          stage: result.solved ? 'solved' : 'missed',
          frame: { board, marks: findingMarksForPuzzle(result.finding) },
        },
        sentences(attemptWords(result, point, position), result.solved && comesBack),
      );
    } catch (error: unknown) {
      if (!signal.aborted) show(start, failureWords(error));
    }
  }

  async function reveal(): Promise<void> {
    const comesBack = await record(false);
    show(
      { stage: 'revealed', frame: { ...start.frame, marks: betterMarks(study.best, t`better move`) } },
      sentences(
        study.best === PASS ? t`Passing is best.` : t`${{ point: pointName(study.best, position) }} is best.`,
        comesBack,
      ),
    );
  }

  const pass = (): void => void attempt(PASS);
  const asking: ConsoleProps = {
    board: frame.board,
    announcer,
    onPick: attempt,
    onPass: pass,
    onScore: (): void => announcer.say(leadWords(study.blackLeadBefore)),
  };
  return (
    <BoardScreen
      heading={
        <h2 ref={heading} tabIndex={-1}>
          {title ?? t`Try again`}
        </h2>
      }
      table={
        <PlayableBoard
          {...frame}
          ghost={stage === 'solved' ? undefined : position.toMove}
          shortcuts={{ ...consoleShortcuts(asking), p: pass }}
          onPick={attempt}
        />
      }
      status={
        <>
          <Status announcer={announcer} />
          <DownloadProgress />
        </>
      }
    >
      <div class="actions">
        <Button unavailable={stage === 'solved'} onClick={pass}>
          {t`Pass`}
        </Button>
        <Button unavailable={stage === 'asking'} onClick={ask}>
          {t`Start over`}
        </Button>
        <Button unavailable={stage === 'revealed' || stage === 'solved'} onClick={reveal}>
          {t`Show the answer`}
        </Button>
        {onNext && (
          <Button primary={stage === 'solved'} onClick={onNext}>
            {t`Next`}
          </Button>
        )}
      </div>
      {children}
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}
