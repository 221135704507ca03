// What a good move does, in words.

import { plural, t } from '@lingui/core/macro';
import type { Hint } from '../../platform/engine/coach-calls';
import type { Size } from '../../platform/engine/values';
import { whereStonesAre } from './causes';

export function purposeWords(hint: Hint, size: Size): string {
  const stones = hint.stones.length;
  const at = whereStonesAre(hint, size);
  switch (hint.purpose) {
    case 'captures':
      return t`It captures ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`;
    case 'traps':
      return t`After it, ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} cannot get away.`;
    case 'escapesAtari':
      return t`It saves ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} from atari.`;
    case 'savesGroup':
      return t`Without it, you lose ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at}.`;
    case 'connects':
      return t`It keeps your stones from being cut apart.`;
    case 'cuts':
      return t`It cuts your opponent’s stones apart.`;
    case 'givesAtari':
      return t`It puts ${plural(stones, { one: 'the stone', other: 'the # stones' })} at ${at} in atari.`;
    case 'closesBorder':
      return t`It closes a gap in your border.`;
    case 'takesBigPoint':
      return t`It takes a big open point.`;
    case 'unknown':
    case 'nothingLeft':
      return '';
  }
}
