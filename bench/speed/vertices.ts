import type { Point } from '../../web/src/platform/engine/values.ts';

const COLUMNS: string = 'ABCDEFGHJKLMNOPQRST';
export const PASS: Point = -1;

export function vertexOf(point: Point, side: number): string {
  return point === PASS ? 'pass' : `${COLUMNS[point % side]}${side - Math.floor(point / side)}`;
}

export function pointOf(vertex: string, side: number): Point {
  const column = COLUMNS.indexOf(vertex.charAt(0));
  return column < 0 ? PASS : (side - Number(vertex.slice(1))) * side + column;
}
