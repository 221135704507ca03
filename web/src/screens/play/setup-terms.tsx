// What a set-up holds beyond an even game, so that nothing applies unseen.

import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { FIRST_GAME } from '../../features/free-play/next-game';
import { sizeName } from '../../features/go-words/board';
import type { Setup } from '../../platform/engine/game-calls';
import { matchTerms } from '../../platform/engine/match-me-calls';
import { facts, numberOf } from '../../platform/messages/formats';

/** Such as "9×9 · 2 handicap stones · komi 0.5 · Mark dead stones". */
function termsLabel(setup: Setup): string {
  const { handicap, ending } = setup;
  return facts(
    sizeName(setup),
    plural(handicap, { 0: 'No handicap', other: '# handicap stones' }),
    t`komi ${{ komi: numberOf(setup.komi) }}`,
    ending === 'markDead' ? t`Mark dead stones` : t`Count as it stands`,
  );
}

/** Empty unless the ladder has chosen the opponent, and yet will not count the game. */
function uncountedWords(setup: Setup): string {
  switch (matchTerms(setup)) {
    case 'handicap':
      return t`Match me will not count this game, because it has a handicap.`;
    case 'komi':
      return t`Match me will not count this game, because its komi is not 7.5.`;
    case 'fromPosition':
      return t`Match me will not count this game, because it does not start from an empty board.`;
    case 'unequalClocks':
      return t`Match me will not count this game, because the two sides have different times.`;
    case 'counts':
    case 'otherOpponent':
      return '';
  }
}

/** Whether it differs from the first game in a way that the board does not show. */
export function isUnusual(setup: Setup): boolean {
  const { handicap, komi, ending } = FIRST_GAME;
  return (
    setup.handicap !== handicap ||
    String(setup.komi) !== komi ||
    setup.ending !== ending ||
    uncountedWords(setup) !== ''
  );
}

export function SetupTerms({ setup, label }: { setup: Setup; label?: string }): VNode {
  const uncounted = uncountedWords(setup);
  return (
    <div class="faint">
      <p>{facts(label, termsLabel(setup))}</p>
      {uncounted && (
        <p>
          <strong>{uncounted}</strong>
        </p>
      )}
    </div>
  );
}
