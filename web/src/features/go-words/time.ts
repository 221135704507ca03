import { plural, t } from '@lingui/core/macro';
import type { Clocks, TimeRules } from '../../platform/engine/clock-values';
import { facts } from '../../platform/messages/formats';

/** "9:05" or "1:30:00". It reads 0:00 only when the time is gone. */
export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  const padded = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const minutes = whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${padded(whole / 60)}`;
  return `${minutes}:${padded(whole)}`;
}

export function lengthLabel(seconds: number): string {
  return seconds % 60 === 0 ? t`${{ minutes: seconds / 60 }} min` : t`${seconds} s`;
}

/** Such as "10 min + 5 × 30 s". */
export function timeRulesLabel(rules: TimeRules | null): string {
  if (!rules) return t`No clock`;
  const { periods, stones } = rules;
  const [main, period] = [lengthLabel(rules.main), lengthLabel(rules.period)];
  switch (rules.system) {
    case 'absolute':
      return t`${main} in all`;
    case 'fischer':
      return t`${main} + ${{ increment: lengthLabel(rules.increment) }} a move`;
    case 'byoYomi':
      return t`${main} + ${periods} × ${period} byo-yomi`;
    case 'canadian':
      return t`${main} + ${plural(stones, { one: '# stone', other: '# stones' })} in ${period}`;
  }
}

export function clocksLabel(clocks: Clocks): string {
  const [black, white] = [timeRulesLabel(clocks.black), timeRulesLabel(clocks.white)];
  return black === white ? black : facts(t`Black: ${{ time: black }}`, t`White: ${{ time: white }}`);
}
