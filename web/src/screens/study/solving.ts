// The solver's answer for the position on the board.

import { select, t } from '@lingui/core/macro';
import { pointList } from '../../features/go-words/board';
import type { PointMark } from '../../platform/engine/mark-values';
import { type Solved, solvePosition } from '../../platform/engine/solution-calls';
import type { Point, Position } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { useAsking } from './asking';
import type { Walk } from './walk';

function solutionWords({ outcome, isProven, target, moves: first }: Solved, position: Position): string {
  if (target.length === 0)
    return t`No fight was found that is small enough to solve. A triangle or a cross on a stone names the target.`;
  if (outcome === 'unknown') return t`The fight over the marked stones was not solved in the time.`;
  const moves = pointList(first, position);
  return sentences(
    select(position.toMove, { black: 'Black to play.', other: 'White to play.' }),
    select(outcome, {
      settled: 'The marked stones are settled: the next move changes nothing.',
      kills: `${moves} kills the marked stones.`,
      lives: `${moves} makes the marked stones live.`,
      ko: `${moves} makes a ko for the marked stones.`,
      seki: `${moves} makes a seki for the marked stones.`,
      captures: `${moves} captures the marked stones.`,
      escapes: `${moves} saves the marked stones.`,
      connects: `${moves} connects the marked stones.`,
      other: `${moves} cuts the marked stones apart.`,
    }),
    isProven ? t`That is proven.` : t`That is likely, but not proven.`,
  );
}

export interface Solving {
  solved: Solved | undefined;
  solve(): void;
}

export function useSolving(walk: Walk): Solving {
  const { position, markup } = walk.place.value;
  const { answer, ask } = useAsking<Solved>(walk.announcer, position);
  const marked = markup.marks.flatMap(({ point, shape }: PointMark): Point | [] =>
    shape === 'triangle' || shape === 'cross' ? point : [],
  );
  return {
    solved: answer,
    solve: (): void =>
      ask(
        t`Solving…`,
        (signal: AbortSignal): Promise<Solved> => solvePosition({ position, marked }, signal),
        (solved: Solved): string => solutionWords(solved, position),
      ),
  };
}
