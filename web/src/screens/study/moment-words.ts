import { plural, select, t } from '@lingui/core/macro';
import { roundedLoss } from '../../features/coach/causes';
import { doesEffectNameBetterMove, doubtWords, reasonWords } from '../../features/coach/reasons';
import { moveName } from '../../features/go-words/board';
import type { Study } from '../../platform/engine/coach-values';
import { type Move, PASS, type Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';

export function momentTitle({ moveNumber, played }: Study, size: Size): string {
  const move = moveName(played.point, size);
  const { colour } = played;
  return select(colour, {
    black: `Move ${moveNumber}: Black ${move}`,
    other: `Move ${moveNumber}: White ${move}`,
  });
}

function lossWords({ pointsLost, best, finding }: Study, size: Size): string {
  const points = roundedLoss(pointsLost);
  // A phone has little room to name it twice.
  if (doesEffectNameBetterMove(finding))
    return t`The move played lost about ${plural(points, { one: '# point', other: '# points' })}.`;
  return best === PASS
    ? t`The move played lost about ${plural(points, { one: '# point', other: '# points' })}; passing was better.`
    : t`The move played lost about ${plural(points, { one: '# point', other: '# points' })}; ${{ better: moveName(best, size) }} was better.`;
}

export function momentWords(study: Study, size: Size): string {
  return sentences(reasonWords(study, size), lossWords(study, size), doubtWords(study));
}

/** "Black D4". */
export function moveLabel({ colour, point }: Move, size: Size): string {
  const move = moveName(point, size);
  return select(colour, { black: `Black ${move}`, other: `White ${move}` });
}

export function goodMoveWords({ moveNumber, played, pointsAhead = 0 }: Study, size: Size): string {
  const move = moveName(played.point, size);
  const points = roundedLoss(pointsAhead);
  return t`Well played: ${move}, at move ${moveNumber}, was about ${plural(points, { one: '# point', other: '# points' })} better than the next best move.`;
}
