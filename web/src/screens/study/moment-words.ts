import { plural, select, t } from '@lingui/core/macro';
import { causeWords, roundedLoss } from '../../features/coach/causes';
import { moveName } from '../../features/go-words/board';
import type { Study } from '../../platform/engine/coach-values';
import { PASS, type Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';

export function momentTitle({ moveNumber, played }: Study, size: Size): string {
  const move = moveName(played.point, size);
  const { colour } = played;
  return select(colour, {
    black: `Move ${moveNumber}: Black ${move}`,
    other: `Move ${moveNumber}: White ${move}`,
  });
}

export function momentWords({ finding, played, pointsLost, best }: Study, size: Size): string {
  const points = roundedLoss(pointsLost);
  return sentences(
    causeWords(finding, played.colour, size),
    best === PASS
      ? t`This lost about ${plural(points, { one: '# point', other: '# points' })}; passing was better.`
      : t`This lost about ${plural(points, { one: '# point', other: '# points' })}; ${{ better: moveName(best, size) }} was better.`,
  );
}
