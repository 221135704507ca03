import { pointName } from '../board/geometry';
import type { Count, Sum } from '../engine/game';
import type { BoardView, Chain } from '../engine/position';
import { COLOURS, type Colour, type Point, type Size } from '../engine/values';
import { COLOUR_NAMES, counted } from './words';

/** Unlike the list that is shown in passing, this one is never cut short. */
function allNames(points: readonly Point[], size: Size): string {
  return points.map((point: Point): string => pointName(point, size)).join(', ');
}

function sumWords(colour: Colour, { stones, territory, komi, total }: Sum): string {
  const parts = `${counted(stones, 'stone')}, ${territory} of territory${komi ? `, ${komi} komi` : ''}`;
  return `${COLOUR_NAMES[colour]} has ${total}: ${parts}.`;
}

export const accessText = {
  heading: 'Type a move, or ask about the board',
  field: 'Coordinate',
  play: 'Play it',
  go: 'Go there',
  group: 'Describe its group',
  lastMove: 'Last move',
  atari: 'Groups in atari',
  score: 'Score',
  lastMoveWas: (words: string): string => `Last move: ${words}`,
  noMove: 'Nobody has moved yet.',
  notAPoint: (typed: string, size: Size): string => {
    const range = `from ${pointName(size.width * (size.height - 1), size)} to ${pointName(size.width - 1, size)}`;
    const hint = `Type a letter and a number, ${range}. There is no column I.`;
    return typed ? `“${typed}” is not on this board. ${hint}` : hint;
  },
  chain: ({ colour, stones, liberties }: Chain, size: Size): string =>
    `${counted(stones.length, `${colour} stone`)}: ${allNames(stones, size)}. ` +
    `${counted(liberties.length, 'liberty', 'liberties')}: ${allNames(liberties, size)}.`,
  noAtari: 'No group is in atari.',
  inAtari: ({ colour, stones, liberties }: Chain, size: Size): string =>
    `${COLOUR_NAMES[colour]} ${allNames(stones, size)} in atari, last liberty ${allNames(liberties, size)}.`,
  captures: ({ captures }: BoardView): string =>
    `Black has captured ${captures.black}, and White ${captures.white}.`,
  count: (count: Count): string =>
    COLOURS.map((colour: Colour): string => sumWords(colour, count[colour])).join(' '),
};
