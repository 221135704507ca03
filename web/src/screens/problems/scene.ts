// The board at one moment of a problem.

import { t } from '@lingui/core/macro';
import { settings } from '../../features/settings/settings';
import { shortened } from '../../platform/browser/unicode';
import type { PointMark } from '../../platform/engine/mark-values';
import { type BoardView, showBoard, tryMove } from '../../platform/engine/position-calls';
import type { BookNotes, KnownFight, Setting } from '../../platform/engine/problem-calls';
import {
  colourAt,
  type Move,
  PASS,
  type Point,
  type Position,
  type Refusal,
} from '../../platform/engine/values';
import type { Mark } from '../../ui/board/marks';
import { labelMark, shapeMarks } from '../../ui/board/markup';
import { soundStone } from '../../ui/sound/stones';

/** No more fit on a stone. */
const LONGEST_LABEL = 3;

export interface Scene {
  /** Its moves are those since the problem's start. */
  position: Position;
  board: BoardView;
  marks: readonly Mark[];
  /** A book's. */
  comment: string;
}

export function sceneOf(position: Position, notes: BookNotes = { comment: '', marks: [] }): Scene {
  const marks = notes.marks.flatMap(({ point, shape, label }: PointMark): Mark[] =>
    shape === 'label' ? [labelMark(point, shortened(label, LONGEST_LABEL))] : shapeMarks([point], shape),
  );
  return { position, board: showBoard({ position }), marks, comment: notes.comment };
}

export function playedIn({ position }: Scene): Point[] {
  return position.moves.map(({ point }: Move): Point => point);
}

export function sceneAfter({ position }: Scene, point: Point): Scene | { refusal: Refusal } {
  const tried = tryMove({ position, point });
  return 'refusal' in tried ? tried : { ...tried, marks: [], comment: '' };
}

/** Undefined at the start. */
export function sceneBefore({ position }: Scene): Scene | undefined {
  const last = position.moves.at(-1);
  return last && sceneOf({ ...position, moves: position.moves.slice(0, -1), toMove: last.colour });
}

export function soundLastMove({ board }: Scene): void {
  if (board.lastMove && board.lastMove.point !== PASS && settings.value.sounds)
    soundStone(board.lastCaptured.length);
}

/** A book with an answer of its own marks its own stones, and marks on a wall would show where its gap is. */
export function isMarked({ aim }: KnownFight, { hasAnswer }: Setting): boolean {
  return !hasAnswer && aim !== 'closeBorder';
}

/** On the stones at stake that are still there. */
export function targetMarks(scene: Scene, fight: KnownFight | null, setting: Setting): Mark[] {
  if (!fight || !isMarked(fight, setting)) return [];
  const played = playedIn(scene);
  const standing = fight.target.filter(
    (stone: Point): boolean => colourAt(scene.board.stones, stone) !== undefined && !played.includes(stone),
  );
  return shapeMarks(standing, 'triangle');
}

/** As in a printed diagram. Where two stones were played on one point, the later shows. */
export function numberMarks(scene: Scene): Mark[] {
  return playedIn(scene).flatMap((point: Point, index: number): Mark[] => {
    const number = index + 1;
    return colourAt(scene.board.stones, point)
      ? [{ point, shape: 'label', label: String(number), meaning: t`move ${number}` }]
      : [];
  });
}
