import { plural, select, t } from '@lingui/core/macro';
import type { BoardView, Chain } from '../../platform/engine/position-calls';
import { colourAt, PASS, type Point, type Refusal, type Size } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';

/** More names than this take over the status line, and are no easier to find than the marks on the board. */
const MOST_NAMED = 8;

export function sizeName({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** "D5", or the word for a pass: as a label, or in a list. */
export function moveName(point: Point, size: Size): string {
  return point === PASS ? t`pass` : pointName(point, size);
}

export function everyPointName(points: readonly Point[], size: Size): string {
  return listOf(points.map((point: Point): string => pointName(point, size)));
}

export function pointList(all: readonly Point[], size: Size): string {
  const points = everyPointName(all.slice(0, MOST_NAMED), size);
  const more = all.length - MOST_NAMED;
  return more > 0 ? t`${points} and ${more} more` : points;
}

export function lastMoveWords(board: BoardView): string {
  if (!board.lastMove) return '';
  const { colour } = board.lastMove;
  if (board.lastMove.point === PASS)
    return select(colour, { black: 'Black passes.', other: 'White passes.' });
  const point = pointName(board.lastMove.point, board);
  const captured = board.lastCaptured.length;
  if (!colourAt(board.stones, board.lastMove.point)) {
    return select(colour, {
      black: `Black plays ${point}, a suicide: that black group comes off the board.`,
      other: `White plays ${point}, a suicide: that white group comes off the board.`,
    });
  }
  if (captured === 0)
    return select(colour, { black: `Black plays ${point}.`, other: `White plays ${point}.` });
  return select(colour, {
    black: `Black plays ${point} and captures ${plural(captured, { one: '# stone', other: '# stones' })}.`,
    other: `White plays ${point} and captures ${plural(captured, { one: '# stone', other: '# stones' })}.`,
  });
}

export function capturesWords({ captures: { black, white } }: BoardView): string {
  return t`Black has captured ${black}, and White ${white}.`;
}

export function refusalWords(refused: Point, size: Size, refusal: Refusal): string {
  const point = pointName(refused, size);
  switch (refusal) {
    case 'offBoard':
      return t`${point} is off the board.`;
    case 'occupied':
      return t`${point} is occupied.`;
    case 'suicide':
      return t`${point} would be suicide: the stone would have no liberties.`;
    case 'repetition':
      return t`${point} repeats an earlier position (ko). Play elsewhere first.`;
  }
}

export function noStoneWords(empty: Point, size: Size): string {
  return t`There is no stone at ${{ point: pointName(empty, size) }}.`;
}

export function libertiesWords(chain: Chain, size: Size): string {
  const { colour } = chain;
  const stones = chain.stones.length;
  const liberties = chain.liberties.length;
  const points = pointList(chain.liberties, size);
  if (chain.inAtari) {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group of #' })} is in atari, with 1 liberty: ${points}.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group of #' })} is in atari, with 1 liberty: ${points}.`,
    });
  }
  return select(colour, {
    black: `${plural(stones, { one: 'This black stone', other: 'This black group of #' })} has ${plural(liberties, { one: '# liberty', other: '# liberties' })}: ${points}.`,
    other: `${plural(stones, { one: 'This white stone', other: 'This white group of #' })} has ${plural(liberties, { one: '# liberty', other: '# liberties' })}: ${points}.`,
  });
}
