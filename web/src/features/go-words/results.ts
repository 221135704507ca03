import { plural, select, t } from '@lingui/core/macro';
import type { Point, Result } from '../../platform/engine/values';

/** As a game ends. */
export function resultWords({ finish, winner, margin }: Result): string {
  if (finish === 'noResult') return t`The same position keeps coming back, so the game has no result.`;
  if (!winner) return t`The game is a draw.`;
  if (finish === 'capture')
    return select(winner, { black: 'Black wins by capturing.', other: 'White wins by capturing.' });
  if (finish === 'time')
    return select(winner, { black: 'Black wins on time.', other: 'White wins on time.' });
  if (finish !== 'count') {
    return select(winner, { black: 'White resigns. Black wins.', other: 'Black resigns. White wins.' });
  }
  if (margin % 1 === 0.5) {
    // A message of its own, since Japanese, Korean and Chinese have a word for the half point.
    const whole = Math.floor(margin);
    return select(winner, {
      black: `Black wins by ${plural(whole, { 0: '0.5 points', other: '#.5 points' })}.`,
      other: `White wins by ${plural(whole, { 0: '0.5 points', other: '#.5 points' })}.`,
    });
  }
  return select(winner, {
    black: `Black wins by ${plural(margin, { one: '# point', other: '# points' })}.`,
    other: `White wins by ${plural(margin, { one: '# point', other: '# points' })}.`,
  });
}

/** As a label, for a game of the past. */
export function resultLabel({ finish, winner, margin }: Result): string {
  if (finish === 'noResult') return t`No result`;
  if (!winner) return t`A draw`;
  if (finish === 'count' && margin % 1 === 0.5) {
    const whole = Math.floor(margin);
    return select(winner, {
      black: `Black won by ${plural(whole, { 0: '0.5 points', other: '#.5 points' })}`,
      other: `White won by ${plural(whole, { 0: '0.5 points', other: '#.5 points' })}`,
    });
  }
  switch (finish) {
    case 'count':
      return select(winner, {
        black: `Black won by ${plural(margin, { one: '# point', other: '# points' })}`,
        other: `White won by ${plural(margin, { one: '# point', other: '# points' })}`,
      });
    case 'resignation':
      return select(winner, { black: 'Black won by resignation', other: 'White won by resignation' });
    case 'time':
      return select(winner, { black: 'Black won on time', other: 'White won on time' });
    case 'forfeit':
      return select(winner, { black: 'Black won by forfeit', other: 'White won by forfeit' });
    case 'capture':
      return select(winner, { black: 'Black won by capturing', other: 'White won by capturing' });
    case 'unstated':
      return select(winner, { black: 'Black won', other: 'White won' });
  }
}

/** Of the points that an unfinished board leaves out of the count. Empty when there are none. */
export function openGroundWords({ length: points }: readonly Point[]): string {
  if (points === 0) return '';
  return plural(points, {
    one: '# point counts for nobody: neither side walled it in.',
    other: '# points count for nobody: neither side walled them in.',
  });
}

/** A lead as it is told: in whole points, with no leader when that is none. */
export function roundedLead(blackLead: number): { leader: string; points: number } {
  const points = Math.round(Math.abs(blackLead));
  return { leader: points === 0 ? 'nobody' : blackLead > 0 ? 'black' : 'white', points };
}

export function leadWords(blackLead: number): string {
  const { leader, points } = roundedLead(blackLead);
  return select(leader, {
    black: `Black leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    white: `White leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    other: 'The game is about even.',
  });
}
