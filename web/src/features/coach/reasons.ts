// The whole reason for a mistake: its cause, and then what that leaves unsaid. src/cli/review/reasons.cpp words
// the same for the command line.

import { plural, select, t } from '@lingui/core/macro';
import type { Finding, Study } from '../../platform/engine/coach-values';
import type { Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import { moveName } from '../go-words/board';
import { causeWords, whereStonesAre } from './causes';

/** The ground that goes with a key point is told without naming the place again. */
export function doesEffectNameBetterMove({ cause, effect }: Finding): boolean {
  return effect !== undefined && (cause !== 'missed-key-point' || effect.ground.length === 0);
}

function effectWords({ finding, played, best }: Study, size: Size): string {
  const { effect } = finding;
  if (!effect) return '';
  if (!doesEffectNameBetterMove(finding)) return t`The ground there is at stake.`;
  const mover = played.colour;
  const better = moveName(best, size);
  const stones = effect.stones.length;
  const at = whereStonesAre(effect, size);
  switch (effect.kind) {
    case 'saves':
      return select(mover, {
        black: `${better} was the way to save Black’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
        other: `${better} was the way to save White’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
      });
    case 'kills':
      return select(mover, {
        black: `${better} was the way to kill White’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
        other: `${better} was the way to kill Black’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
      });
    case 'strengthens':
      return select(mover, {
        black: `${better} would have made Black’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at} safer.`,
        other: `${better} would have made White’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at} safer.`,
      });
    case 'attacks':
      return select(mover, {
        black: `${better} would have put pressure on White’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
        other: `${better} would have put pressure on Black’s ${plural(stones, { one: 'stone', other: '# stones' })} at ${at}.`,
      });
    case 'builds-ground':
      return select(mover, {
        black: `Black could have gained ground around ${better}.`,
        other: `White could have gained ground around ${better}.`,
      });
    case 'reduces-ground':
      return select(mover, {
        black: `Black could have reduced White’s ground around ${better}.`,
        other: `White could have reduced Black’s ground around ${better}.`,
      });
  }
}

/** Empty when no cause was verified. */
export function reasonWords(study: Study, size: Size): string {
  const { cause, worth, ko } = study.finding;
  const isWasted = worth !== undefined && (cause === 'self-atari' || cause === 'ran-in-ladder');
  return sentences(
    causeWords(study, size),
    isWasted && t`The stones were lost already, so the move is wasted.`,
    ko !== undefined && t`A ko at ${{ point: pointName(ko, size) }} is part of the fight.`,
    effectWords(study, size),
  );
}

/** Empty when the loss is firm. */
export function doubtWords({ firmness = 1 }: Study): string {
  return firmness < 1 ? t`The position is hard to read, so the loss is a rough estimate.` : '';
}
