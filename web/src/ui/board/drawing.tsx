import './board.css';
import type { ComponentChildren, VNode } from 'preact';
import {
  type Colour,
  type Crop,
  colourAt,
  type Move,
  PASS,
  type Point,
  type Size,
} from '../../platform/engine/values';
import {
  COLUMNS,
  columnsOf,
  type Frame,
  frameOf,
  isInCrop,
  rowsOf,
  uncropped,
  upTo,
  xOf,
  yOf,
} from './geometry';
import type { Mark, Shape } from './marks';

/** A BoardView is one, and so is a game's summary. */
export interface Diagram extends Size {
  stones: string;
  stars?: readonly Point[];
  lastMove?: Move | null;
  lastCaptured?: readonly Point[];
}

export interface DrawingProps {
  board: Diagram;
  /** The part to show. Points keep the numbers and names that they have on the whole board. */
  crop?: Crop;
  /** A later mark hides an earlier one on the same point. */
  marks?: readonly Mark[];
  dead?: readonly Point[];
  /** For each point, from -1 (White's) to 1 (Black's). */
  ownership?: readonly number[];
  coordinates?: boolean;
}

const STONE_RADIUS = 0.47;
/** Below this, a point belongs to nobody yet. */
const FAINTEST_OWNER = 0.2;

/** More letters would cover the points around. */
const LONGEST_LABEL = 12;

const OUTLINES: Record<Exclude<Shape, 'label'>, string> = {
  dot: 'M-.15 0a.15 .15 0 1 0 .3 0a.15 .15 0 1 0-.3 0',
  rim: 'M-.45 0a.45 .45 0 1 0 .9 0a.45 .45 0 1 0-.9 0',
  ring: 'M-.28 0a.28 .28 0 1 0 .56 0a.28 .28 0 1 0-.56 0',
  triangle: 'M0-.27L.24 .15H-.24Z',
  square: 'M-.19-.19H.19V.19H-.19Z',
  advice: 'M-.38 0a.38 .38 0 1 0 .76 0a.38 .38 0 1 0-.76 0M0-.19V.04M0 .18v.01',
  cross: 'M-.2-.2L.2 .2M.2-.2L-.2 .2',
};

function centre(point: Point, size: Size): { cx: number; cy: number } {
  return { cx: xOf(point, size), cy: yOf(point, size) };
}

export function Stone({ point, size, look }: { point: Point; size: Size; look: string }): VNode {
  return <circle class={`stone ${look}`} {...centre(point, size)} r={STONE_RADIUS} />;
}

/** A stone that has just been captured keeps its element, unseen, so that the style sheet can lift it off. */
function stoneLook(point: Point, board: Diagram, dead: readonly Point[]): string | undefined {
  const { stones, lastMove, lastCaptured } = board;
  const colour = colourAt(stones, point);
  if (colour) return colour + (dead.includes(point) ? ' dead' : point === lastMove?.point ? ' latest' : '');
  if (!lastMove || !lastCaptured?.includes(point)) return undefined;
  const isSuicide = !colourAt(stones, lastMove.point);
  return `${(lastMove.colour === 'black') === isSuicide ? 'black' : 'white'} captured`;
}

/** Where the board goes on past the crop, the lines run on for half a point and no edge is drawn. */
function Lines({ board, crop }: { board: Diagram; crop: Crop }): VNode {
  const left = Math.max(crop.left - 0.5, 0);
  const top = Math.max(crop.top - 0.5, 0);
  const right = Math.min(crop.left + crop.width - 0.5, board.width - 1);
  const bottom = Math.min(crop.top + crop.height - 0.5, board.height - 1);
  const lines = (columns: number[], rows: number[]): string =>
    [
      ...columns.map((x: number): string => `M${x} ${top}V${bottom}`),
      ...rows.map((y: number): string => `M${left} ${y}H${right}`),
    ].join('');
  const starRadius = 0.06 + 0.003 * crop.width;
  return (
    <g>
      <path class="lines" d={lines(columnsOf(crop), rowsOf(crop))} />
      <path
        class="lines outer"
        d={lines([left, right].filter(Number.isInteger), [top, bottom].filter(Number.isInteger))}
      />
      {board.stars?.map(
        (star: Point): VNode | false =>
          isInCrop(star, board, crop) && (
            <circle key={star} class="star" {...centre(star, board)} r={starRadius} />
          ),
      )}
    </g>
  );
}

/** Text is set 100 times too large and scaled down: browsers misplace type that is under a pixel high. */
export function Lettering({
  x,
  y,
  size,
  children,
}: {
  x: number;
  y: number;
  size: number;
  children: string;
}): VNode {
  return (
    <text transform={`translate(${x} ${y}) scale(${size / 100})`} dy="0.35em">
      {children}
    </text>
  );
}

function Coordinates({ size, crop, frame }: { size: Size; crop: Crop; frame: Frame }): VNode {
  const offset = 0.5 + frame.letter * 0.7;
  return (
    <g class="coordinates">
      {columnsOf(crop).map(
        (x: number): VNode => (
          <Lettering key={x} x={x} y={crop.top + crop.height - 1 + offset} size={frame.letter}>
            {COLUMNS.charAt(x)}
          </Lettering>
        ),
      )}
      {rowsOf(crop).map(
        (y: number): VNode => (
          <Lettering key={`row ${y}`} x={crop.left - offset} y={y} size={frame.letter}>
            {String(size.height - y)}
          </Lettering>
        ),
      )}
    </g>
  );
}

function Ownership({
  board,
  crop,
  ownership,
}: {
  board: Diagram;
  crop: Crop;
  ownership: readonly number[];
}): VNode {
  return (
    <g>
      {ownership.map((share: number, point: Point): VNode | null => {
        const owner: Colour = share > 0 ? 'black' : 'white';
        if (Math.abs(share) < FAINTEST_OWNER || colourAt(board.stones, point) === owner) return null;
        if (!isInCrop(point, board, crop)) return null;
        const side = 0.07 + 0.24 * Math.abs(share);
        const { cx, cy } = centre(point, board);
        return (
          <rect
            key={point}
            class={`owned ${owner}`}
            x={cx - side / 2}
            y={cy - side / 2}
            width={side}
            height={side}
          />
        );
      })}
    </g>
  );
}

function MarkShape({ mark, board, isOverDead }: { mark: Mark; board: Diagram; isOverDead: boolean }): VNode {
  const { cx, cy } = centre(mark.point, board);
  const under = isOverDead ? 'empty' : (colourAt(board.stones, mark.point) ?? 'empty');
  const letters = [...(mark.label ?? '')].slice(0, LONGEST_LABEL);
  return (
    <g class={`mark ${mark.shape} on-${under}`} transform={`translate(${cx} ${cy})`}>
      {under === 'empty' && (mark.shape !== 'rim' || letters.length > 0) && (
        <circle class="clearing" r={letters.length > 0 || mark.shape === 'advice' ? 0.4 : 0.25} />
      )}
      {mark.shape !== 'label' && <path d={OUTLINES[mark.shape]} />}
      {letters.length > 0 && (
        <Lettering x={0} y={0} size={[0.56, 0.56, 0.4][letters.length - 1] ?? 0.34}>
          {letters.join('')}
        </Lettering>
      )}
    </g>
  );
}

/** The picture alone, which also serves as a thumbnail. `children` are drawn on top, in the board's units. */
export function Drawing(props: DrawingProps & { children?: ComponentChildren }): VNode {
  const { board, crop = uncropped(board), marks = [], dead = [], ownership, coordinates = false } = props;
  const frame = frameOf(crop, coordinates);
  const isShown = (point: Point): boolean => isInCrop(point, board, crop);
  const shown = new Map(
    marks
      .filter((mark: Mark): boolean => isShown(mark.point))
      .map((mark: Mark): [Point, Mark] => [mark.point, mark]),
  );
  const last = board.lastMove?.point === PASS ? undefined : board.lastMove;
  return (
    <svg
      class="drawing"
      viewBox={`${frame.left} ${frame.top} ${frame.width} ${frame.height}`}
      aria-hidden="true"
    >
      <Lines board={board} crop={crop} />
      {coordinates && <Coordinates size={board} crop={crop} frame={frame} />}
      <g>
        {upTo(board.stones.length).map((point: Point): VNode | null => {
          const look = isShown(point) && stoneLook(point, board, dead);
          return look ? <Stone key={point} point={point} size={board} look={look} /> : null;
        })}
      </g>
      {last && isShown(last.point) && !shown.has(last.point) && !dead.includes(last.point) && (
        <circle class={`last on-${last.colour}`} {...centre(last.point, board)} r={0.2} />
      )}
      {ownership && <Ownership board={board} crop={crop} ownership={ownership} />}
      <g>
        {[...shown.values()].map(
          (mark: Mark): VNode => (
            <MarkShape key={mark.point} mark={mark} board={board} isOverDead={dead.includes(mark.point)} />
          ),
        )}
      </g>
      {props.children}
    </svg>
  );
}
