// Words that many screens share.

import type { Result } from '../engine/game';
import { type Colour, otherColour, type Size } from '../engine/values';

export const COLOUR_NAMES: Record<Colour, string> = { black: 'Black', white: 'White' };

export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function sizeName({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** "Easy" for `easy`, "Rung 3" for `rung-3`. */
export function botName(bot: string): string {
  return bot.charAt(0).toUpperCase() + bot.slice(1).replace('-', ' ');
}

export function resultWords({ finish, winner, margin }: Result): string {
  if (!winner) return 'The game is a draw.';
  const wins = `${COLOUR_NAMES[winner]} wins`;
  if (finish === 'count') return `${wins} by ${counted(margin, 'point')}.`;
  return finish === 'time' ? `${wins} on time.` : `${COLOUR_NAMES[otherColour(winner)]} resigns. ${wins}.`;
}

export function leadWords(blackLead: number): string {
  const points = Math.round(Math.abs(blackLead));
  if (points === 0) return 'The game is about even.';
  return `${COLOUR_NAMES[blackLead > 0 ? 'black' : 'white']} leads by about ${counted(points, 'point')}.`;
}
