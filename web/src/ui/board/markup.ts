// Marks that mean only what a text beside the board says of them, and so are named by their look.

import { t } from '@lingui/core/macro';
import type { Point } from '../../platform/engine/values';
import { type Mark, markAll } from './marks';

export type PlainShape = 'triangle' | 'square' | 'ring' | 'cross';

export function shapeMarks(points: readonly Point[], shape: PlainShape): Mark[] {
  const names = { triangle: t`triangle`, square: t`square`, ring: t`circle`, cross: t`cross` };
  return markAll(points, shape, names[shape]);
}

export function labelMark(point: Point, label: string): Mark {
  return { point, shape: 'label', label, meaning: t`label ${label}` };
}
