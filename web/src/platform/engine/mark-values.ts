// The shapes of src/sgf/markup.h.

import * as v from 'valibot';
import { Point } from './values';

export const PointMark = v.object({
  point: Point,
  shape: v.picklist(['triangle', 'square', 'ring', 'cross', 'label']),
  label: v.string(),
});
export type PointMark = v.InferOutput<typeof PointMark>;

export const LineMark = v.object({ from: Point, to: Point, isArrow: v.boolean() });
export type LineMark = v.InferOutput<typeof LineMark>;
