// Why an empty point counts as it does.

import { select, t } from '@lingui/core/macro';
import type { Count } from '../../platform/engine/game-calls';
import { colourAt, type Point, type Size } from '../../platform/engine/values';
import { moveName, pointList } from '../go-words/board';
import { openGroundWords } from '../go-words/results';

function sekiWords({ sekiEyes }: Count, size: Size): string {
  return t`Under these rules, eyes in seki are not territory: ${{ points: pointList(sekiEyes, size) }}.`;
}

function falseEyeWords({ falseEyes }: Count, size: Size): string {
  return t`A false eye would have to be filled, so it is not territory: ${{ points: pointList(falseEyes, size) }}.`;
}

/** One for each kind of point that a player may have expected to count. */
export function uncountedNotes(count: Count, size: Size): string[] {
  return [
    openGroundWords(count.openGround),
    count.sekiEyes.length > 0 ? sekiWords(count, size) : '',
    count.falseEyes.length > 0 ? falseEyeWords(count, size) : '',
  ].filter(Boolean);
}

export function emptyPointWords(empty: Point, count: Count, size: Size): string {
  if (count.openGround.includes(empty)) return openGroundWords(count.openGround);
  if (count.sekiEyes.includes(empty)) return sekiWords(count, size);
  if (count.falseEyes.includes(empty)) return falseEyeWords(count, size);
  const point = moveName(empty, size);
  const owner = colourAt(count.owners, empty) ?? 'nobody';
  return select(owner, {
    black: `${point} is Black’s territory: living black stones wall it in.`,
    white: `${point} is White’s territory: living white stones wall it in.`,
    other: `${point} is a neutral point: it lies between both colours, so it counts for nobody.`,
  });
}
