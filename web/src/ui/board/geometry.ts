import type { Crop, Point, Size } from '../../platform/engine/values';

/** I is left out, as it is on printed boards. */
export const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';

export function xOf(point: Point, size: Size): number {
  return point % size.width;
}

export function yOf(point: Point, size: Size): number {
  return Math.floor(point / size.width);
}

/** "D5". Rows are numbered from the bottom. */
export function pointName(point: Point, size: Size): string {
  return `${COLUMNS[xOf(point, size)]}${size.height - yOf(point, size)}`;
}

export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** The point that `name`, in capitals, stands for. */
export function pointNamed(name: string, size: Size): Point | undefined {
  return upTo(size.width * size.height).find((point: Point): boolean => pointName(point, size) === name);
}

export function uncropped({ width, height }: Size): Crop {
  return { left: 0, top: 0, width, height };
}

export function columnsOf({ left, width }: Crop): number[] {
  return upTo(width).map((x: number): number => left + x);
}

export function rowsOf({ top, height }: Crop): number[] {
  return upTo(height).map((y: number): number => top + y);
}

export function isInCrop(point: Point, size: Size, crop: Crop): boolean {
  const x = xOf(point, size) - crop.left;
  const y = yOf(point, size) - crop.top;
  return x >= 0 && x < crop.width && y >= 0 && y < crop.height;
}

/** The least part that holds both the crop and `points`. A pass is nowhere. */
export function widened(crop: Crop, points: readonly Point[], size: Size): Crop {
  const onBoard = points.filter((point: Point): boolean => point >= 0);
  const xs = [...columnsOf(crop), ...onBoard.map((point: Point): number => xOf(point, size))];
  const ys = [...rowsOf(crop), ...onBoard.map((point: Point): number => yOf(point, size))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

/** The drawing's extent. One unit is the distance between lines, and the top left point is at 0, 0. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  /** The size of the coordinates' letters, which keep their share of a board as its points shrink. */
  letter: number;
}

export function frameOf({ left, top, width, height }: Crop, hasCoordinates: boolean): Frame {
  const letter = 0.13 + 0.02 * Math.max(width, height);
  const plain = 0.5 + letter * 0.4;
  const lettered = hasCoordinates ? 0.5 + letter * 1.5 : plain;
  const around = plain + lettered - 1;
  return { left: left - lettered, top: top - plain, width: width + around, height: height + around, letter };
}

/** Where the keys lead from `point`, if `key` is one of them. */
export function pointAfterKey(key: string, point: Point, size: Size, crop: Crop): Point | undefined {
  const x = xOf(point, size);
  const y = yOf(point, size);
  const { left, top } = crop;
  const right = left + crop.width - 1;
  const bottom = top + crop.height - 1;
  const targets: Record<string, [number, number]> = {
    ArrowLeft: [Math.max(x - 1, left), y],
    ArrowRight: [Math.min(x + 1, right), y],
    ArrowUp: [x, Math.max(y - 1, top)],
    ArrowDown: [x, Math.min(y + 1, bottom)],
    Home: [left, y],
    End: [right, y],
    PageUp: [x, top],
    PageDown: [x, bottom],
  };
  const target = targets[key];
  return target && target[1] * size.width + target[0];
}
