// A mistake as pictures on the board.

import { t } from '@lingui/core/macro';
import type { Finding, Study } from '../../platform/engine/coach-values';
import { type BoardView, showBoard, tryMove } from '../../platform/engine/position-calls';
import { type Move, PASS, type Point, type Position } from '../../platform/engine/values';
import type { DrawingProps } from '../../ui/board/drawing';
import { type Mark, markAll } from '../../ui/board/marks';

export interface Frame extends DrawingProps {
  board: BoardView;
}

export type Telling = 'played' | 'better';

/** Beyond this, the expected play is more guess than lesson. */
const LONGEST_BEST_LINE = 5;

export function findingMarks({ cause, stones, points }: Finding): Mark[] {
  // Their point is the better move, which a cross would seem to forbid.
  if (cause === 'played-small' || cause === 'passed-too-soon')
    return markAll(points, 'advice', t`better move`);
  return [...markAll(points, 'cross', t`key point`), ...markAll(stones, 'triangle', t`at stake`)];
}

export function betterMarks(point: Point, meaning: string): Mark[] {
  return point === PASS ? [] : [{ point, shape: 'advice', meaning }];
}

function lineOf({ played, finding, bestLine }: Study, telling: Telling): Move[] {
  const startsWithMistake = finding.line[0]?.point === played.point;
  if (telling === 'played') return startsWithMistake ? finding.line : [played];
  return finding.line.length > 0 && !startsWithMistake ? finding.line : bestLine.slice(0, LONGEST_BEST_LINE);
}

/** The position before the mistake, and then one frame for each move, numbered from 1. */
export function framesOf(before: Position, study: Study, telling: Telling): Frame[] {
  const frames: Frame[] = [{ board: showBoard({ position: before }) }];
  const isOnBoard = (board: BoardView): ((mark: Mark) => boolean) => {
    return (mark: Mark): boolean =>
      (board.stones[mark.point] === '.') === (mark.shape === 'cross' || mark.shape === 'advice');
  };
  const marks = findingMarks(study.finding).filter(
    (mark: Mark): boolean => telling === 'played' || mark.shape === 'triangle',
  );
  let position = before;
  for (const { colour, point } of lineOf(study, telling)) {
    const tried = tryMove({ position: { ...position, toMove: colour }, point });
    if ('refusal' in tried) break;
    position = tried.position;
    const label = String(frames.length);
    marks.push({ point, shape: 'label', label, meaning: t`step ${label}` });
    frames.push({ board: tried.board, marks: marks.filter(isOnBoard(tried.board)) });
  }
  return frames;
}
