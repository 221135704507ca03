import { plural, select, t } from '@lingui/core/macro';
import type { Colour } from '../../platform/engine/values';

/** As a label. A sentence about one side selects on the colour instead, so that it can be translated whole. */
export function colourName(colour: Colour): string {
  return colour === 'black' ? t`Black` : t`White`;
}

/** One of kyu-30 to dan-3. */
export function isRankedBot(bot: string): boolean {
  return /^(kyu|dan)-\d+$/.test(bot);
}

/** One that Match me may choose. */
export function isLadderBot(bot: string): boolean {
  return isRankedBot(bot) || bot.startsWith('rung-');
}

export function botName(bot: string): string {
  const [family, number] = bot.split('-');
  if (family === 'rung') return t`Rung ${number ?? ''}`;
  if (family === 'kyu') return t`${number ?? ''} kyu bot`;
  if (family === 'dan') return plural(Number(number), { other: '# dan bot' });
  if (family === 'level') return t`Level ${number ?? ''}`;
  const names = new Map([
    ['novice', t`Novice`],
    ['easy', t`Easy`],
    ['medium', t`Medium`],
    ['hard', t`Hard`],
    ['expert', t`Expert`],
    ['master', t`Master`],
    ['capture-1', t`Very gentle`],
    ['capture-2', t`Gentle`],
    ['capture-3', t`Watchful`],
    ['capture-4', t`Cunning`],
    ['capture-5', t`Sharp`],
  ]);
  return names.get(bot) ?? bot;
}

export function toPlayLabel(colour: Colour): string {
  return select(colour, { black: 'Black to play', other: 'White to play' });
}

export function toPlayWords(colour: Colour): string {
  return select(colour, { black: 'Black to play.', other: 'White to play.' });
}
