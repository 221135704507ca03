// What a set-up holds beyond an even game, so that nothing applies unseen.

import { plural, t } from '@lingui/core/macro';
import { sizeName } from '../../features/go-words/board';
import type { Setup } from '../../platform/engine/game-calls';
import { ladderTerms } from '../../platform/engine/ladder-calls';
import { facts, numberOf } from '../../platform/messages/formats';

/** Such as "9×9 · 2 handicap stones · komi 0.5 · Mark dead stones". */
export function termsLabel(setup: Setup): string {
  const { handicap, ending } = setup;
  return facts(
    sizeName(setup),
    plural(handicap, { 0: 'No handicap', other: '# handicap stones' }),
    t`komi ${{ komi: numberOf(setup.komi) }}`,
    ending === 'markDead' ? t`Mark dead stones` : t`Count as it stands`,
  );
}

/** Empty unless the ladder has chosen the opponent, and yet will not count the game. */
export function uncountedWords(setup: Setup): string {
  switch (ladderTerms(setup)) {
    case 'handicap':
      return t`Match me will not count this game, because it has a handicap.`;
    case 'komi':
      return t`Match me will not count this game, because its komi is not 7.5.`;
    case 'fromPosition':
      return t`Match me will not count this game, because it does not start from an empty board.`;
    case 'counts':
    case 'otherOpponent':
      return '';
  }
}
