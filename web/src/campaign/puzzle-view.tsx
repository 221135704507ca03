import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { Board } from '../board/board';
import { pointName } from '../board/geometry';
import { markAll } from '../board/marks';
import { PASS, type Point } from '../engine/values';
import { Announcer, Status } from '../shell/announcer';
import { Button } from '../shell/controls';
import { levelsText } from '../text/levels';
import { type Level, type PuzzleAttempt, type Quarry, tryPuzzle } from './engine';
import { goalOf, LevelHeading, Onward, Tips } from './level-parts';
import { recordClear } from './progress';

function newAnnouncer(): Announcer {
  const announcer = new Announcer();
  announcer.say(levelsText.puzzleOpening);
  return announcer;
}

/** A level of one move. A miss leaves the board as it was, so the next tap is the next try. */
export function PuzzleView({ level, quarry }: { level: Level; quarry: Quarry }): VNode {
  const announcer = useMemo(newAnnouncer, []);
  const last = useSignal<(PuzzleAttempt & { point: Point }) | null>(null);
  const isSolved = last.value?.answer === 'captures';

  async function attempt(point: Point): Promise<void> {
    if (isSolved) return;
    const unaided = last.value === null;
    const { answer, board } = tryPuzzle({ level: level.number, point });
    const name = pointName(point, board);
    last.value = { answer, board, point };
    if (answer === 'captures') {
      await recordClear({ level: level.number, margin: 0, unaided });
      announcer.say(levelsText.captured(level.number, name, quarry.stones.length));
    } else {
      const escaping = levelsText.escape(pointName(quarry.liberty, board), quarry);
      announcer.say(`${levelsText.misses[answer](name)} ${escaping}`);
    }
  }

  function restart(): void {
    last.value = null;
    announcer.say(levelsText.puzzleOpening);
  }

  const missed = last.value && !isSolved ? [last.value.point] : [];
  const marks = [
    ...markAll(missed.includes(PASS) ? [] : missed, 'cross', levelsText.tried),
    ...markAll(missed.length > 0 ? [quarry.liberty] : [], 'dot', levelsText.lastLiberty),
  ];
  const asking: ConsoleProps = {
    board: last.value?.board ?? level.board,
    announcer,
    onPick: attempt,
    onScore: (): void => announcer.say(goalOf(level)),
  };
  return (
    <div class="play">
      <div class="play-heading">
        <LevelHeading level={level} />
      </div>
      <div class="play-table">
        <Board
          board={asking.board}
          shortcuts={consoleShortcuts(asking)}
          marks={marks}
          ghost={isSolved ? undefined : level.player}
          onPick={attempt}
        />
      </div>
      <div class="play-panel stack">
        <Status announcer={announcer} />
        {isSolved && (
          <div class="row">
            <Onward level={level} />
            <Button onClick={restart}>{levelsText.replay}</Button>
          </div>
        )}
        <Tips level={level} />
        <BoardConsole {...asking} />
      </div>
    </div>
  );
}
