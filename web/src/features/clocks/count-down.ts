// What a player hears as their clock runs down.

import { plural } from '@lingui/core/macro';
import type { TimeLeft, TimeRules } from '../../platform/engine/clock-values';
import { soundChime, soundPip } from '../../ui/sound/count-down';
import type { Session } from '../session/session';
import { settings } from '../settings/settings';
import { overtimeWords } from './clock-words';

/** A club's timekeeper, too, counts the last ten seconds aloud. */
const COUNTED_SECONDS = 10;
/** Time enough to finish a thought and speed up. */
const EARLY_WARNING_SECONDS = 60;

/** Whether zero would cost a period or the game. The end of main time only starts the overtime. */
function isZeroCostly(rules: TimeRules, left: TimeLeft): boolean {
  return rules.period === 0 || left.count > 0;
}

/** A short period is counted for its second half only, or it would never be quiet. */
function countedSeconds({ period }: TimeRules): number {
  return period > 0 ? Math.min(COUNTED_SECONDS, period / 2) : COUNTED_SECONDS;
}

/** The seconds left at which a warning is spoken. A period of byo-yomi gets one at most. */
function warningsOf(rules: TimeRules): number[] {
  return rules.system === 'byoYomi'
    ? [countedSeconds(rules)]
    : [EARLY_WARNING_SECONDS, countedSeconds(rules)];
}

export function isLow(rules: TimeRules, left: TimeLeft): boolean {
  return isZeroCostly(rules, left) && left.seconds <= Math.max(...warningsOf(rules));
}

/** Says and sounds whatever the clock has passed between two readings of one turn. */
export function countDown(session: Session, rules: TimeRules, before: TimeLeft, left: TimeLeft): void {
  // Whoever has chosen a clock expects to hear it. A level's was not chosen, and is as quiet as the stones.
  const sounds = session.game.peek().setup.strictClock ? settings.value.sounds : settings.value.countDown;
  if (left.count !== before.count) {
    session.announcer.add(overtimeWords(rules, left), 'clock');
    if (sounds) soundChime();
    return;
  }
  const seconds = Math.ceil(left.seconds);
  if (!isZeroCostly(rules, left) || seconds === Math.ceil(before.seconds)) return;
  if (warningsOf(rules).some((mark: number): boolean => left.seconds <= mark && mark < before.seconds)) {
    session.announcer.add(plural(seconds, { one: '# second left.', other: '# seconds left.' }), 'clock');
  }
  if (sounds && seconds <= countedSeconds(rules)) soundPip(1 - seconds / COUNTED_SECONDS);
}
