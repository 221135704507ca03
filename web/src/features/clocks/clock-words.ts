import { plural, select, t } from '@lingui/core/macro';
import type { TimeLeft, TimeRules } from '../../platform/engine/clock-values';
import type { Game } from '../../platform/engine/game-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { clockFace, lengthLabel } from '../go-words/time';

export function clockName(colour: Colour): string {
  return select(colour, { black: 'Black’s clock', other: 'White’s clock' });
}

/** Beside the time: the overtime that is running, or what is still to come. Empty for absolute time. */
export function overtimeLabel(rules: TimeRules, { count }: TimeLeft): string {
  const { periods, stones } = rules;
  const period = lengthLabel(rules.period);
  switch (rules.system) {
    case 'absolute':
      return '';
    case 'fischer':
      return t`+ ${{ increment: lengthLabel(rules.increment) }}`;
    case 'byoYomi':
      return count > 0
        ? plural(count, { 1: 'last period', other: '# periods' })
        : t`+ ${periods} × ${period}`;
    case 'canadian':
      return count > 0 ? plural(count, { one: '# stone', other: '# stones' }) : t`+ ${stones} in ${period}`;
  }
}

/** Of a clock that has just begun its overtime, or lost a period. */
export function overtimeWords({ system }: TimeRules, { seconds, count }: TimeLeft): string {
  return system === 'canadian'
    ? t`Overtime: ${plural(count, { one: '# stone', other: '# stones' })} in ${{ time: clockFace(seconds) }}.`
    : plural(count, { 1: 'Byo-yomi: this is the last period.', other: 'Byo-yomi: # periods left.' });
}

/** Both clocks, for a player who asks. */
export function clocksWords({ setup, timeLeft }: Game): string {
  const wordsFor = (colour: Colour): string => {
    const [rules, left] = [setup.clocks[colour], timeLeft[colour]];
    if (!rules || !left) return '';
    const time = clockFace(left.seconds);
    return sentences(
      select(colour, { black: `Black has ${time}.`, other: `White has ${time}.` }),
      left.count > 0 && overtimeWords(rules, left),
    );
  };
  return sentences(...COLOURS.map(wordsFor));
}
