// Why a fight is over, in words and in marks.

import { select, t } from '@lingui/core/macro';
import type { FightResponse, Reason, Stake } from '../../platform/engine/fight-values';
import type { Colour } from '../../platform/engine/values';
import { type Mark, markAll } from '../../ui/board/marks';

/** One sentence. `colour` is the defender's: the side whose stones are at stake. */
export function whyWords(reason: Reason, stake: Stake, colour: Colour): string {
  switch (reason) {
    case 'captured':
      return select(colour, { black: 'Black has been captured.', other: 'White has been captured.' });
    case 'noEye':
      return select(colour, {
        black: 'Black has no room for an eye, and is dead.',
        other: 'White has no room for an eye, and is dead.',
      });
    case 'oneEye':
      return select(colour, {
        black: 'Black has only one eye, and is dead.',
        other: 'White has only one eye, and is dead.',
      });
    case 'falseEye':
      return select(colour, {
        black: 'Black’s second eye is false, so Black is dead.',
        other: 'White’s second eye is false, so White is dead.',
      });
    case 'trapped':
      return stake === 'life'
        ? select(colour, {
            black: 'Black cannot make two eyes, and is dead.',
            other: 'White cannot make two eyes, and is dead.',
          })
        : select(colour, {
            black: 'Black is trapped: no move gets away.',
            other: 'White is trapped: no move gets away.',
          });
    case 'separated':
      return select(colour, {
        black: 'Black’s stones are cut apart.',
        other: 'White’s stones are cut apart.',
      });
    case 'twoEyes':
      return select(colour, {
        black: 'Black is sure of two eyes, and lives.',
        other: 'White is sure of two eyes, and lives.',
      });
    case 'escaped':
      return select(colour, {
        black: 'Black is safe, and can no longer be caught.',
        other: 'White is safe, and can no longer be caught.',
      });
    case 'joined':
      return select(colour, {
        black: 'Black’s stones are connected.',
        other: 'White’s stones are connected.',
      });
    case 'seki':
      return t`It is seki: whoever attacks first is captured, so both sides live.`;
    case 'ko':
      return t`It is a ko: whoever wins the ko wins the fight.`;
  }
}

export function eyeMarks({ eyes, falseEyes }: Pick<FightResponse, 'eyes' | 'falseEyes'>): Mark[] {
  return [...markAll(eyes, 'ring', t`eye`), ...markAll(falseEyes, 'cross', t`false eye`)];
}
