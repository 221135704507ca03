import { t } from '@lingui/core/macro';
import { type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Colour, colourAt, type Point } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';
import { Button } from '../controls/controls';
import { type Diagram, Drawing, type DrawingProps, Stone } from './drawing';
import { frameOf, pointName, uncropped, upTo, xOf, yOf } from './geometry';
import type { Note } from './marks';
import { PointGrid } from './point-grid';
import type { Shortcuts } from './shortcuts';

export interface BoardProps extends DrawingProps {
  /** The stone that picking an empty point would place: it shows under the pointer, and as a preview. */
  ghost?: Colour;
  /** Whether a tap previews, and a second one places. `auto` does so only where points are small. */
  confirmTaps?: 'auto' | 'always' | 'never';
  /** A preview lapses when this changes, or the stones do. A pass or a new game may leave the stones as they were. */
  turn?: number;
  shortcuts?: Shortcuts;
  /** What `children` show, for a screen reader. */
  notes?: readonly Note[];
  /** Drawn on top, in the board's units. */
  children?: ComponentChildren;
  onPick?(point: Point): void;
  /** The point under the mouse or the keyboard's cursor. */
  onPointAt?(point: Point | null): void;
}

/** Below this many pixels a point, a finger hides what it aims at. */
const SMALL_POINT = 24;
/** Ownership from this size on is named to a screen reader: four chances in five. */
const NAMED_OWNER = 0.6;

function pointNames({ board, marks = [], dead = [], ownership, notes = [] }: BoardProps): string[] {
  const contents = { black: t`black`, white: t`white`, empty: t`empty` };
  const territory = { black: t`Black’s territory`, white: t`White’s territory` };
  const parts = upTo(board.stones.length).map((point: Point): string[] => [
    pointName(point, board),
    contents[colourAt(board.stones, point) ?? 'empty'],
  ]);
  if (board.lastMove) parts[board.lastMove.point]?.push(t`last move`);
  for (const point of dead) parts[point]?.push(t`dead`);
  ownership?.forEach((share: number, point: Point): void => {
    const owner = share > 0 ? 'black' : 'white';
    if (Math.abs(share) >= NAMED_OWNER && colourAt(board.stones, point) !== owner) {
      parts[point]?.push(territory[owner]);
    }
  });
  for (const { point, meaning } of [...notes, ...marks]) parts[point]?.push(meaning);
  return parts.map(listOf);
}

/** On its own, so that a moving pointer redraws nothing else. */
function Ghost({
  at,
  board,
  colour,
}: {
  at: Signal<Point | null>;
  board: Diagram;
  colour: Colour;
}): VNode | null {
  const point = at.value;
  if (point === null || board.stones[point] !== '.') return null;
  return <Stone point={point} size={board} look={`${colour} ghost`} />;
}

/** A function of its props, for play, levels, guide and review alike. It knows no rules. */
export function Board(props: BoardProps): VNode {
  const {
    board,
    crop = uncropped(board),
    ghost,
    shortcuts,
    onPick,
    confirmTaps,
    turn,
    coordinates = true,
  } = props;
  const pointedAt = useSignal<Point | null>(null);
  const tapped = useSignal<Point | null>(null);
  const preview = ghost ? tapped.value : null;
  useLayoutEffect((): void => {
    tapped.value = null;
  }, [board.stones, turn]);

  function pick(point: Point, touchedPixels?: number): void {
    const asksFirst =
      touchedPixels !== undefined &&
      (confirmTaps === 'always' || (confirmTaps === 'auto' && touchedPixels < SMALL_POINT));
    if (asksFirst && ghost && board.stones[point] === '.' && point !== preview) {
      tapped.value = point;
    } else {
      tapped.value = null;
      onPick?.(point);
    }
  }

  const frame = frameOf(crop, coordinates);
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;
  const shape = {
    '--ratio': frame.width / frame.height,
    '--grid-left': percent(crop.left - 0.5 - frame.left, frame.width),
    '--grid-top': percent(crop.top - 0.5 - frame.top, frame.height),
    '--grid-width': percent(crop.width, frame.width),
    '--grid-height': percent(crop.height, frame.height),
  };
  return (
    <div class="board" style={shape}>
      <Drawing {...props} coordinates={coordinates}>
        {ghost && <Ghost at={pointedAt} board={board} colour={ghost} />}
        {props.children}
        {preview !== null && (
          <g>
            <path
              class="sights"
              d={`M${xOf(preview, board)} ${crop.top}v${crop.height - 1}M${crop.left} ${yOf(preview, board)}h${crop.width - 1}`}
            />
            <Stone point={preview} size={board} look={`${ghost} preview`} />
          </g>
        )}
      </Drawing>
      <PointGrid
        size={board}
        crop={crop}
        names={pointNames(props)}
        shortcuts={shortcuts}
        onPick={pick}
        onPointAt={(point: Point | null): void => {
          pointedAt.value = point;
          props.onPointAt?.(point);
        }}
      />
      {preview !== null && (
        <div class="confirm">
          <Button primary onClick={(): void => pick(preview)}>
            {t`Place at ${{ point: pointName(preview, board) }}`}
          </Button>
        </div>
      )}
    </div>
  );
}
