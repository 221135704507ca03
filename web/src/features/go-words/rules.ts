import { plural, t } from '@lingui/core/macro';
import { capturesToWin, isCaptureGo } from '../../platform/engine/values';
import { facts, numberOf } from '../../platform/messages/formats';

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

/** Such as "Japanese rules · komi 6.5". */
export function rulesAndKomiLabel(terms: { rules: string; komi: number }): string {
  return facts(rulesLabel(terms.rules), !isCaptureGo(terms) && t`komi ${{ komi: numberOf(terms.komi) }}`);
}
