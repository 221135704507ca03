// Why a move was a mistake, in words. src/cli/review/text.cpp words the same causes for the command line.
// Each cause has one message for either side, so that it translates whole.

import { plural, select } from '@lingui/core/macro';
import type { Finding, NamedStones } from '../../platform/engine/coach-values';
import { type Colour, PASS, type Size } from '../../platform/engine/values';
import { pointName } from '../../ui/board/geometry';
import { moveName, pointList } from '../go-words/board';

/** As it is told: in whole points, and never none. */
export function roundedLoss(pointsLost: number): number {
  return Math.max(1, Math.round(pointsLost));
}

/** Names one stone of each chain, so that the number of stones told can be found on the board. */
export function whereStonesAre({ stones, chains }: NamedStones, size: Size): string {
  return pointList(chains ?? stones.slice(0, 1), size);
}

/** Empty when no cause was verified. */
export function causeWords(finding: Finding, mover: Colour, size: Size): string {
  const { cause, line } = finding;
  const stones = finding.stones.length;
  const at = whereStonesAre(finding, size);
  const point = pointName(finding.points[0] ?? 0, size);
  const first = moveName(line[0]?.point ?? PASS, size);
  switch (cause) {
    case 'left-in-atari':
      return select(mover, {
        black: `Black left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: White can capture at ${point}.`,
        other: `White left ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: Black can capture at ${point}.`,
      });
    case 'missed-capture':
      return line.length === 1
        ? select(mover, {
            black: `Black could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} by playing ${first}.`,
            other: `White could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} by playing ${first}.`,
          })
        : select(mover, {
            black: `Black could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a few moves, starting at ${first}.`,
            other: `White could have captured ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a few moves, starting at ${first}.`,
          });
    case 'self-atari':
      return select(mover, {
        black: `Black put ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: White can capture at ${point}.`,
        other: `White put ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari: Black can capture at ${point}.`,
      });
    case 'ran-in-ladder':
      return select(mover, {
        black: `Black ran, but it is a ladder: White can give atari at every step and capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
        other: `White ran, but it is a ladder: Black can give atari at every step and capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
      });
    case 'chased-in-broken-ladder':
      return select(mover, {
        black: `Black chased ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a ladder that does not work: White gets out.`,
        other: `White chased ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in a ladder that does not work: Black gets out.`,
      });
    case 'filled-own-eye':
      return line.length === 0
        ? select(mover, {
            black: `Black filled its own eye, which wastes a move.`,
            other: `White filled its own eye, which wastes a move.`,
          })
        : select(mover, {
            black: `Black filled its own eye, and now White can capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
            other: `White filled its own eye, and now Black can capture ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`,
          });
    case 'group-died':
      return select(mover, {
        black: `Black could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which White can now capture.`,
        other: `White could have saved ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}, which Black can now capture.`,
      });
    case 'allowed-cut':
      return select(mover, {
        black: `White can now cut Black’s stones apart at ${point}.`,
        other: `Black can now cut White’s stones apart at ${point}.`,
      });
    case 'passed-with-open-border':
      return select(mover, {
        black: `Black passed with the border still open at ${point}, where White can come in.`,
        other: `White passed with the border still open at ${point}, where Black can come in.`,
      });
    case 'passed-too-soon':
      return select(mover, {
        black: `Black passed while there were still points to take.`,
        other: `White passed while there were still points to take.`,
      });
    case 'played-small':
      return select(mover, {
        black: `Black played a small move while a big point was open.`,
        other: `White played a small move while a big point was open.`,
      });
    case 'unknown':
      return '';
  }
}
