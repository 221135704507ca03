import { plural, select, t } from '@lingui/core/macro';
import type { Grade } from '../../platform/engine/coach-values';
import { roundedLoss } from './causes';

export function gradeWords(grade: Grade, pointsLost: number): string {
  const points = roundedLoss(pointsLost);
  if (grade === 'best') return t`That is the best move.`;
  if (grade === 'good') return t`That is a good move.`;
  return select(grade, {
    inaccuracy: `That is a little inaccurate: it loses about ${plural(points, { one: '# point', other: '# points' })}.`,
    mistake: `That is a mistake: it loses about ${plural(points, { one: '# point', other: '# points' })}.`,
    other: `That is a blunder: it loses about ${plural(points, { one: '# point', other: '# points' })}.`,
  });
}
