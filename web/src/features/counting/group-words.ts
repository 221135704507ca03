import { plural, select } from '@lingui/core/macro';
import type { GroupVerdict } from '../../platform/engine/values';

/** Why the judge counts a group as it does. */
export function groupWords(group: GroupVerdict): string {
  const { colour, life } = group;
  const stones = group.stones.length;
  const eyes = group.eyes.length;
  if (life === 'seki') {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} lives in seki: whoever fills a shared liberty is captured, so neither does.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} lives in seki: whoever fills a shared liberty is captured, so neither does.`,
    });
  }
  if (life === 'dead' && group.proven) {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} is dead: it cannot make two eyes here, whatever is played.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} is dead: it cannot make two eyes here, whatever is played.`,
    });
  }
  if (life === 'dead') {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} is dead: it can neither escape nor make two eyes.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} is dead: it can neither escape nor make two eyes.`,
    });
  }
  if (group.unsettled) {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} was in doubt and has not been captured, so it lives.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} was in doubt and has not been captured, so it lives.`,
    });
  }
  if (eyes >= 2) {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} is alive: it has ${plural(eyes, { 2: 'two eyes', other: '# eyes' })}, which cannot be filled at once.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} is alive: it has ${plural(eyes, { 2: 'two eyes', other: '# eyes' })}, which cannot be filled at once.`,
    });
  }
  if (eyes === 1) {
    return select(colour, {
      black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} is alive: it has room to make two eyes.`,
      other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} is alive: it has room to make two eyes.`,
    });
  }
  return select(colour, {
    black: `${plural(stones, { one: 'This black stone', other: 'This black group' })} counts as alive: no way to capture it was found.`,
    other: `${plural(stones, { one: 'This white stone', other: 'This white group' })} counts as alive: no way to capture it was found.`,
  });
}

/** For a group on which the players have overruled the judge. */
export function markedWords({ colour, life }: GroupVerdict): string {
  return life === 'dead'
    ? select(colour, {
        black: 'A player has marked this black group dead.',
        other: 'A player has marked this white group dead.',
      })
    : select(colour, {
        black: 'A player has marked this black group alive.',
        other: 'A player has marked this white group alive.',
      });
}
