// What a set-up holds beyond an even game, so that nothing applies unseen.

import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { FIRST_GAME } from '../../features/free-play/next-game';
import { sizeName } from '../../features/go-words/board';
import { rulesLabel } from '../../features/go-words/rules';
import { isAboutRank } from '../../features/rating/recording';
import type { Setup } from '../../platform/engine/game-calls';
import { ratingTerms } from '../../platform/engine/rank-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { facts, numberOf } from '../../platform/messages/formats';

/** Such as "9×9 · 2 handicap stones · komi 0.5 · Mark dead stones". */
function termsLabel(setup: Setup): string {
  const { handicap, ending } = setup;
  const board = facts(
    sizeName(setup),
    setup.freeHandicap
      ? plural(handicap, { 0: 'No handicap', other: '# handicap stones, freely placed' })
      : plural(handicap, { 0: 'No handicap', other: '# handicap stones' }),
  );
  if (isCaptureGo(setup)) return board;
  return facts(
    board,
    t`komi ${{ komi: numberOf(setup.komi) }}`,
    ending === 'markDead' ? t`Mark dead stones` : t`Count as it stands`,
  );
}

/** Empty unless the player has chosen a game with a rank, and yet it will not count. */
function uncountedWords(setup: Setup): string {
  switch (isAboutRank(setup) ? ratingTerms(setup) : 'counts') {
    case 'fromPosition':
      return t`This game will not count towards your rank, because it does not start from an empty board.`;
    case 'smallBoard':
      return t`This game will not count towards your rank, because its board is so small.`;
    case 'counts':
    case 'otherOpponent':
      return '';
  }
}

/** Whether it differs from the first game in a way that the board does not show. */
export function isUnusual(setup: Setup): boolean {
  const { rules, handicap, komi, ending } = FIRST_GAME;
  return (
    setup.rules !== rules ||
    setup.handicap !== handicap ||
    String(setup.komi) !== komi ||
    setup.ending !== ending ||
    uncountedWords(setup) !== ''
  );
}

/** With a `label`, it is of a game in progress, whose rules no form shows. */
export function SetupTerms({ setup, label }: { setup: Setup; label?: string }): VNode {
  const uncounted = uncountedWords(setup);
  return (
    <div class="faint">
      <p>
        {facts(
          label,
          label && setup.rules !== FIRST_GAME.rules && rulesLabel(setup.rules),
          termsLabel(setup),
        )}
      </p>
      {uncounted && (
        <p>
          <strong>{uncounted}</strong>
        </p>
      )}
    </div>
  );
}
