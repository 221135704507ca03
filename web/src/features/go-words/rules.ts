import { plural, t } from '@lingui/core/macro';
import { capturesToWin } from '../../platform/engine/values';

export function rulesLabel(rules: string): string {
  const stones = capturesToWin(rules);
  if (stones > 0) return plural(stones, { 1: 'Capture Go, first stone', other: 'Capture Go, # stones' });
  const labels = new Map([
    ['area', t`Simple area rules`],
    ['japanese', t`Japanese rules`],
    ['korean', t`Korean rules`],
    ['chinese', t`Chinese rules`],
    ['chinese-ogs', t`Chinese rules, as on OGS`],
    ['aga', t`AGA rules`],
    ['new-zealand', t`New Zealand rules`],
    ['tromp-taylor', t`Tromp-Taylor rules`],
  ]);
  return labels.get(rules) ?? t`Custom rules`;
}

/** Empty unless the game is capture Go. */
export function captureGoalWords(rules: string): string {
  const stones = capturesToWin(rules);
  return stones > 0
    ? plural(stones, {
        1: 'The first to capture a stone wins.',
        other: 'The first to capture # stones wins.',
      })
    : '';
}
