import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { recordMiss, recordSolved } from '../../features/campaign/progress';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import {
  type Level,
  type PuzzleAttempt,
  type Target,
  tryLevelPuzzle,
} from '../../platform/engine/level-calls';
import { PASS, type Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { pointName } from '../../ui/board/geometry';
import { markAll } from '../../ui/board/marks';
import { useCelebration } from '../../ui/celebration/celebration';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { BoardScreen } from '../../ui/layout/board-screen';
import { goalOf, LevelHeading, Onward, Tips } from './level-parts';

function missWords(answer: Exclude<PuzzleAttempt['answer'], 'captures'>, point: string): string {
  switch (answer) {
    case 'passes':
      return t`Passing gives Black the next move.`;
    case 'onTheTarget':
      return t`${point} is taken. You capture by surrounding stones, not by landing on them.`;
    case 'onOwnStone':
      return t`${point} is your own stone, and stones never move.`;
    case 'diagonal':
      return t`${point} touches Black only diagonally, and liberties follow the lines.`;
    case 'besideTheLiberty':
      return t`${point} is one step short: it does not touch Black.`;
    case 'farAway':
      return t`${point} does not touch Black, so it takes no liberty away.`;
  }
}

function escapeWords({ board }: Level, target: Target): string {
  const stones = target.stones.length;
  const point = pointName(target.liberty, board);
  const liberties = target.libertiesAfterEscape;
  return sentences(
    plural(stones, {
      one: `The stone has one liberty, at ${point}.`,
      2: `The two stones share one liberty, at ${point}.`,
      other: `The # stones share one liberty, at ${point}.`,
    }),
    t`Black would escape by playing there, and have ${plural(liberties, { one: '# liberty', other: '# liberties' })}. Try again.`,
  );
}

/** A level of one move. A miss leaves the board as it was, so the next tap is the next try. */
export function PuzzleLevel({ level, target }: { level: Level; target: Target }): VNode {
  const opening = t`You are White. Place one stone, where two lines meet.`;
  const announcer = useAnnouncer(opening);
  const last = useSignal<(PuzzleAttempt & { point: Point }) | null>(null);
  const isSolved = last.value?.answer === 'captures';

  useCelebration(isSolved);

  function begin(): void {
    last.value = null;
    announcer.say(opening);
  }

  async function attempt(tried: Point): Promise<void> {
    if (last.peek()?.answer === 'captures') return;
    const { number } = level;
    const { answer, board } = tryLevelPuzzle({ level: number, point: tried });
    const point = pointName(tried, board);
    const stones = target.stones.length;
    const attempted = { answer, board, point: tried };
    last.value = attempted;
    await (answer === 'captures' ? recordSolved(number) : recordMiss(number));
    if (last.peek() !== attempted) return;
    announcer.say(
      answer === 'captures'
        ? t`Level ${number} cleared! ${point} filled the last liberty and captured ${plural(stones, { one: '# black stone', other: '# black stones' })}.`
        : sentences(missWords(answer, point), escapeWords(level, target)),
    );
  }

  const missed = last.value && !isSolved ? [last.value.point] : [];
  const marks = [
    ...markAll(missed.includes(PASS) ? [] : missed, 'cross', t`tried`),
    ...markAll(missed.length > 0 ? [target.liberty] : [], 'dot', t`last liberty`),
  ];
  const asking: ConsoleProps = {
    board: last.value?.board ?? level.board,
    announcer,
    onPick: attempt,
    onScore: (): void => announcer.say(goalOf(level)),
  };
  return (
    <BoardScreen
      heading={<LevelHeading level={level} />}
      table={
        <PlayableBoard
          board={asking.board}
          shortcuts={consoleShortcuts(asking)}
          marks={marks}
          ghost={isSolved ? undefined : level.player}
          onPick={attempt}
        />
      }
      status={<Status announcer={announcer} />}
    >
      {isSolved && (
        <NextStep>
          <Onward level={level} />
          <Button onClick={begin}>{t`Play again`}</Button>
        </NextStep>
      )}
      <Tips level={level} />
      <BoardConsole {...asking} />
    </BoardScreen>
  );
}
