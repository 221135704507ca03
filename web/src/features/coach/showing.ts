// A mistake as pictures on the board.

import { t } from '@lingui/core/macro';
import type { Cause, Finding, Study } from '../../platform/engine/coach-values';
import { type BoardView, showBoard, tryMove } from '../../platform/engine/position-calls';
import { type Move, PASS, type Point, type Position } from '../../platform/engine/values';
import type { DrawingProps } from '../../ui/board/drawing';
import { type Mark, markAll, type Shape } from '../../ui/board/marks';
import { GIVEAWAYS } from './causes';

export interface Frame extends DrawingProps {
  board: BoardView;
}

export type Telling = 'played' | 'better';

/** Beyond this, the expected play is more guess than lesson. */
const LONGEST_BEST_LINE = 5;

/** The causes whose point is the better move. */
const AT_BETTER_MOVE: readonly Cause[] = [
  'played-small',
  'passed-too-soon',
  'missed-defence',
  'missed-attack',
  'missed-cut',
  'missed-reduction',
  'missed-big-point',
  'gote-before-sente',
  'smaller-endgame',
];

const ABOUT_GROUND: readonly Cause[] = ['let-territory-be-entered', 'missed-reduction', 'missed-big-point'];

const ON_STONES: readonly Shape[] = ['triangle', 'square', 'label'];

export function findingMarks({ cause, stones, points, opposing }: Finding): Mark[] {
  const [first, rest] = [points.slice(0, 1), points.slice(1)];
  return [
    ...(ABOUT_GROUND.includes(cause) ? markAll(rest, 'dot', t`at stake`) : []),
    // A cross on the better move would seem to forbid it.
    ...(AT_BETTER_MOVE.includes(cause)
      ? markAll(first, 'advice', t`better move`)
      : markAll(first, 'cross', t`key point`)),
    ...markAll([...stones, ...(opposing?.stones ?? [])], 'triangle', t`at stake`),
  ];
}

/** For a wrong answer to a puzzle, which shows what went wrong and leaves the better move to be found. */
export function findingMarksForPuzzle(finding: Finding): Mark[] {
  return findingMarks(finding).filter(({ shape }: Mark): boolean =>
    GIVEAWAYS.includes(finding.cause) ? shape === 'triangle' : shape !== 'advice',
  );
}

/** What the better move would have changed. */
function effectMarks({ effect }: Finding): Mark[] {
  return effect
    ? [...markAll(effect.stones, 'square', t`at stake`), ...markAll(effect.ground, 'dot', t`at stake`)]
    : [];
}

export function betterMarks(point: Point, meaning: string): Mark[] {
  return point === PASS ? [] : [{ point, shape: 'advice', meaning }];
}

/** The telling that plays the cause out. */
export function tellingOfCause({ played, finding: { line } }: Study): Telling {
  return line[0] && line[0].point !== played.point ? 'better' : 'played';
}

function lineOf(study: Study, telling: Telling): Move[] {
  const { played, finding, bestLine } = study;
  if (finding.line.length > 0 && telling === tellingOfCause(study)) return finding.line;
  return telling === 'played' ? [played] : bestLine.slice(0, LONGEST_BEST_LINE);
}

/** The position before the mistake, and then one frame for each move, numbered from 1. */
export function framesOf(before: Position, study: Study, telling: Telling): Frame[] {
  const frames: Frame[] = [{ board: showBoard({ position: before }) }];
  const isOnBoard = (board: BoardView): ((mark: Mark) => boolean) => {
    return (mark: Mark): boolean => (board.stones[mark.point] === '.') === !ON_STONES.includes(mark.shape);
  };
  const effectStones = study.finding.effect?.stones ?? [];
  // A cut and its effect can name the same stones, which then take the effect's mark.
  const marks = findingMarks(study.finding).filter(
    ({ shape, point }: Mark): boolean =>
      (telling === 'played' || shape === 'triangle' || shape === 'dot') && !effectStones.includes(point),
  );
  if (telling === 'better' || effectStones.length > 0) marks.push(...effectMarks(study.finding));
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
