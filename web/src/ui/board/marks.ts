import type { Point } from '../../platform/engine/values';

/** Marks differ by shape, never by colour alone. */
export type Shape = 'dot' | 'rim' | 'ring' | 'triangle' | 'square' | 'cross' | 'advice' | 'label';

export interface Mark {
  point: Point;
  shape: Shape;
  /** What a `label` shows: three characters at most. */
  label?: string;
  /** Added to the point's name for screen readers. */
  meaning: string;
}

export function markAll(points: readonly Point[], shape: Shape, meaning: string): Mark[] {
  return points.map((point: Point): Mark => ({ point, shape, meaning }));
}
