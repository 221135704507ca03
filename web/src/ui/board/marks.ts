import type { Point } from '../../platform/engine/values';

/** Marks differ by shape, never by colour alone. */
export type Shape = 'dot' | 'rim' | 'ring' | 'triangle' | 'square' | 'cross' | 'advice' | 'label';

/** Added to the point's name for screen readers. */
export interface Note {
  point: Point;
  meaning: string;
}

export interface Mark extends Note {
  shape: Shape;
  /** Written on the point, over the shape if it has another. */
  label?: string;
}

export function markAll(points: readonly Point[], shape: Shape, meaning: string): Mark[] {
  return points.map((point: Point): Mark => ({ point, shape, meaning }));
}
