import '../play/play.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import { showBoard, tryMove } from '../engine/position';
import { PASS, type Point } from '../engine/values';
import { Announcer, Status } from '../shell/announcer';
import { Button } from '../shell/controls';
import { useHeadingFocus } from '../shell/focus';
import { type Database, tryStorage } from '../storage/database';
import { boardText } from '../text/board';
import { coachText, practiceText } from '../text/coach';
import { playText } from '../text/play';
import { leadWords } from '../text/words';
import { NetworkProgress } from '../thinking/network-progress';
import { failureWords, gameThinker } from '../thinking/thinker';
import { tryPuzzle } from './calls';
import { type Puzzle, settlePuzzle } from './puzzles';
import { betterMarks, type Frame, findingMarks } from './showing';

interface Step {
  stage: 'asking' | 'checking' | 'missed' | 'done';
  frame: Frame;
}

interface PuzzleViewProps {
  puzzle: Puzzle;
  /** As in a review, where a right move proves nothing and leaves the practice list as it is. */
  isAnswerKnown?: boolean;
  /** Buttons that lead away from it. */
  children: ComponentChildren;
}

/** One moment as a puzzle. Give it the puzzle's id as its key. */
export function PuzzleView({ puzzle, isAnswerKnown, children }: PuzzleViewProps): VNode {
  const { position, study } = puzzle;
  const announcer = useMemo((): Announcer => new Announcer(), []);
  const leaving = useMemo((): AbortController => new AbortController(), []);
  const start = useMemo((): Step => ({ stage: 'asking', frame: { board: showBoard({ position }) } }), []);
  const step = useSignal(start);
  const hasMissed = useRef(false);
  const heading = useHeadingFocus();
  const { stage, frame } = step.value;

  function ask(): void {
    step.value = start;
    announcer.say(practiceText.task(study, position));
  }

  useLayoutEffect((): (() => void) => {
    ask();
    return (): void => leaving.abort();
  }, []);

  async function settle(isSolved: boolean): Promise<void> {
    hasMissed.current ||= !isSolved;
    if (isAnswerKnown && !hasMissed.current) return;
    await tryStorage((store: Database): Promise<void> => settlePuzzle(store, puzzle, !hasMissed.current));
  }

  async function attempt(point: Point): Promise<void> {
    if (step.peek().stage === 'checking') return;
    if (step.peek().stage !== 'asking') return ask();
    const tried = tryMove({ position, point });
    if ('refusal' in tried)
      return announcer.say(boardText.refusal(pointName(point, position), tried.refusal));
    const { board } = tried;
    step.value = { stage: 'checking', frame: { board } };
    announcer.say(practiceText.checking);
    try {
      const task = {
        position,
        mistake: study.played.point,
        best: study.best,
        pointsLost: study.pointsLost,
        point,
      };
      const result = await tryPuzzle(gameThinker, task, { network: 'required', signal: leaving.signal });
      await settle(result.solved);
      step.value = {
        stage: result.solved ? 'done' : 'missed',
        frame: { board, marks: findingMarks(result.finding) },
      };
      announcer.say(
        result.solved
          ? practiceText.solved(point, position, hasMissed.current)
          : practiceText.missed(result, position.toMove, position),
      );
    } catch (error: unknown) {
      step.value = start;
      announcer.say(failureWords(error));
    }
  }

  async function reveal(): Promise<void> {
    await settle(false);
    step.value = {
      stage: 'done',
      frame: { ...start.frame, marks: betterMarks(study.best, coachText.betterMove) },
    };
    announcer.say(practiceText.answer(study, position));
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
    <div class="play">
      <h2 ref={heading} class="play-heading" tabIndex={-1}>
        {coachText.tryAgain}
      </h2>
      <div class="play-table">
        <Board
          {...frame}
          ghost={stage === 'asking' ? position.toMove : undefined}
          shortcuts={{ ...consoleShortcuts(asking), p: pass }}
          onPick={attempt}
        />
      </div>
      <div class="play-panel stack">
        <Status announcer={announcer} />
        <NetworkProgress />
        <div class="actions">
          <Button unavailable={stage !== 'asking'} onClick={pass}>
            {playText.pass}
          </Button>
          <Button unavailable={stage === 'asking' || stage === 'checking'} onClick={ask}>
            {practiceText.another}
          </Button>
          <Button unavailable={stage === 'checking' || stage === 'done'} onClick={reveal}>
            {practiceText.reveal}
          </Button>
        </div>
        {children}
        <BoardConsole {...asking} />
      </div>
    </div>
  );
}
