// What a problem asks, and how it has ended.

import { plural, select, t } from '@lingui/core/macro';
import { whyWords } from '../../features/fight-words/why';
import { pointList } from '../../features/go-words/board';
import { toPlayLabel } from '../../features/go-words/players';
import type { KnownFight, ProblemResponse, Setting } from '../../platform/engine/problem-calls';
import type { Colour } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { isMarked } from './scene';

/** One line. A book with an answer of its own sets its task in its comment. */
export function aimLabel({ position, hasAnswer }: Setting, fight: KnownFight | null): string {
  const colour: Colour = position.toMove;
  if (!fight || hasAnswer) return toPlayLabel(colour);
  const stones = fight.target.length;
  switch (fight.aim) {
    case 'capture':
      return select(colour, {
        black: `Black to capture the marked ${plural(stones, { one: 'stone', other: 'stones' })}`,
        other: `White to capture the marked ${plural(stones, { one: 'stone', other: 'stones' })}`,
      });
    case 'captureEither':
      return select(colour, {
        black: 'Black to capture either marked group',
        other: 'White to capture either marked group',
      });
    case 'escape':
      return select(colour, {
        black: `Black to save the marked ${plural(stones, { one: 'stone', other: 'stones' })}`,
        other: `White to save the marked ${plural(stones, { one: 'stone', other: 'stones' })}`,
      });
    case 'connect':
      return select(colour, {
        black: 'Black to connect the marked stones',
        other: 'White to connect the marked stones',
      });
    case 'cut':
      return select(colour, {
        black: 'Black to cut the marked stones apart',
        other: 'White to cut the marked stones apart',
      });
    case 'winRace':
      return select(colour, {
        black: 'Black to win the capturing race',
        other: 'White to win the capturing race',
      });
    case 'live':
      return select(colour, { black: 'Black to play and live', other: 'White to play and live' });
    case 'kill':
      return select(colour, { black: 'Black to play and kill', other: 'White to play and kill' });
    case 'attackByKo':
      return select(colour, { black: 'Black to attack with a ko', other: 'White to attack with a ko' });
    case 'defendByKo':
      return select(colour, {
        black: 'Black to fight for life with a ko',
        other: 'White to fight for life with a ko',
      });
    case 'seki':
      return select(colour, { black: 'Black to make a seki', other: 'White to make a seki' });
    case 'closeBorder':
      return select(colour, { black: 'Black to close the border', other: 'White to close the border' });
  }
}

/** It names the stones at stake for those who cannot see the marks. */
export function openingWords(setting: Setting, fight: KnownFight | null): string {
  const { position } = setting;
  const colour = position.toMove;
  const stones = fight && isMarked(fight, setting) ? fight.target.length : 0;
  const points = pointList(fight?.target ?? [], position);
  return sentences(
    select(colour, {
      black: 'You are Black, and it is your move.',
      other: 'You are White, and it is your move.',
    }),
    stones > 0 &&
      plural(stones, { one: `The marked stone is ${points}.`, other: `The marked stones are ${points}.` }),
  );
}

/** One sentence on why play has stopped. Empty where a book ends it. */
export function reasonWords({ reason, fight, judgement }: ProblemResponse): string {
  if (!reason || !fight) return '';
  if (fight.aim !== 'closeBorder' || reason === 'ko') return whyWords(reason, fight.stake, fight.defender);
  const colour = fight.defender;
  return judgement === 'right'
    ? select(colour, {
        black: 'The wall has no gap, so Black keeps the territory.',
        other: 'The wall has no gap, so White keeps the territory.',
      })
    : select(colour, {
        black: 'White has broken through into Black’s territory.',
        other: 'Black has broken through into White’s territory.',
      });
}

/** Follows the last move's words. */
export function verdictWords(response: ProblemResponse): string {
  const { judgement, isOver, reason } = response;
  if (judgement === 'unknown')
    return t`Ponnuki cannot read this move to the end, and has no answer to go by. Try another, or explore.`;
  if (!isOver)
    return judgement === 'right' ? t`Go on.` : t`That no longer works. Play on to see why, or try again.`;
  const isSecondBest = reason === 'ko' || reason === 'seki';
  const miss = isSecondBest ? t`You can do better.` : t`Not solved.`;
  return sentences(judgement === 'right' ? t`Solved!` : miss, reasonWords(response));
}

export function noMoveWords(): string {
  return t`Ponnuki has no move to suggest here.`;
}
