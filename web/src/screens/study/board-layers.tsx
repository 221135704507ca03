// What the study room draws on the board, beyond stones and marks on points.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { NodeView } from '../../platform/engine/explorer-calls';
import type { LineMark } from '../../platform/engine/mark-values';
import { colourAt, type Move, PASS, type Point, type Size } from '../../platform/engine/values';
import { type Diagram, Lettering, Stone } from '../../ui/board/drawing';
import { pointName, upTo, xOf, yOf } from '../../ui/board/geometry';
import { type Mark, markAll, type Note } from '../../ui/board/marks';
import { pointMarks } from './markup-words';
import type { Place } from './walk';

/** The length and half the width of an arrow's head, in points of the board. */
const HEAD = { length: 0.45, spread: 0.2 };

function linePath({ from, to, isArrow }: LineMark, size: Size): string {
  const [x, y] = [xOf(to, size), yOf(to, size)];
  const shaft = `M${xOf(from, size)} ${yOf(from, size)}L${x} ${y}`;
  if (!isArrow) return shaft;
  const angle = Math.atan2(y - yOf(from, size), x - xOf(from, size));
  const barb = (side: number): string =>
    `${x - HEAD.length * Math.cos(angle) + side * Math.sin(angle)} ${y - HEAD.length * Math.sin(angle) - side * Math.cos(angle)}`;
  return `${shaft}M${barb(HEAD.spread)}L${x} ${y}L${barb(-HEAD.spread)}`;
}

export function RecordLayer({ markup: { lines, dimmed, outOfView }, position }: NodeView): VNode {
  const cell = (point: Point): string =>
    `M${xOf(point, position) - 0.5} ${yOf(point, position) - 0.5}h1v1h-1Z`;
  return (
    <g>
      {dimmed.length > 0 && <path class="dimmed" d={dimmed.map(cell).join('')} />}
      {outOfView.length > 0 && <path class="out-of-view" d={outOfView.map(cell).join('')} />}
      {lines.length > 0 && (
        <path
          class="drawn-lines"
          d={lines.map((line: LineMark): string => linePath(line, position)).join('')}
        />
      )}
    </g>
  );
}

/** Moves that might follow, numbered over the board as it stands. A point that is played twice shows the first. */
export function SequenceLayer({ moves, board }: { moves: readonly Move[]; board: Diagram }): VNode {
  return (
    <g class="sequence">
      {moves.map(
        ({ colour, point }: Move, index: number): VNode | false =>
          point !== PASS &&
          moves.findIndex((move: Move): boolean => move.point === point) === index && (
            <g key={point} class={`mark on-${colour}`}>
              <circle class="clearing" cx={xOf(point, board)} cy={yOf(point, board)} r="0.5" />
              <Stone point={point} size={board} look={colour} />
              <Lettering x={xOf(point, board)} y={yOf(point, board)} size={0.56}>
                {String(index + 1)}
              </Lettering>
            </g>
          ),
      )}
    </g>
  );
}

export function recordMarks({ markup }: NodeView): Mark[] {
  return [...markAll(markup.selected, 'rim', t`selected`), ...pointMarks(markup.marks)];
}

/** The same as RecordLayer, for a screen reader. */
export function recordNotes({ markup: { lines, dimmed, outOfView }, position }: NodeView): Note[] {
  const ends = ({ from, to, isArrow }: LineMark): Note[] => {
    const [start, end] = [pointName(from, position), pointName(to, position)];
    return [
      { point: from, meaning: isArrow ? t`arrow to ${end}` : t`line to ${end}` },
      { point: to, meaning: isArrow ? t`arrow from ${start}` : t`line to ${{ end: start }}` },
    ];
  };
  return [
    ...dimmed.map((point: Point): Note => ({ point, meaning: t`dimmed` })),
    ...outOfView.map((point: Point): Note => ({ point, meaning: t`out of view` })),
    ...lines.flatMap(ends),
  ];
}

/** Undefined where the record marks no territory. */
export function recordTerritory({ markup: { territory }, board }: Place): number[] | undefined {
  if (territory.black.length + territory.white.length === 0) return undefined;
  return upTo(board.stones.length).map(
    (point: Point): number =>
      Number(territory.black.includes(point)) - Number(territory.white.includes(point)),
  );
}

/** On each stone that a move placed, the number of that move. */
export function moveNumbers({ position: { moves }, moveNumber, board }: Place): Mark[] {
  const numbers = new Map(
    moves.map(({ point }: Move, index: number): [Point, number] => [
      point,
      moveNumber - moves.length + index + 1,
    ]),
  );
  return [...numbers]
    .filter(([point]: [Point, number]): boolean => point !== PASS && Boolean(colourAt(board.stones, point)))
    .map(
      ([point, number]: [Point, number]): Mark => ({
        point,
        shape: 'label',
        label: String(number),
        meaning: t`move ${number}`,
      }),
    );
}
