import { pointName } from '../board/geometry';
import type { Chain } from '../engine/position';
import type { Point, Refusal, Size } from '../engine/values';
import { counted } from './words';

export function pointList(points: readonly Point[], size: Size): string {
  const most = 8;
  const names = points.slice(0, most).map((point: Point): string => pointName(point, size));
  return points.length > most ? `${names.join(', ')} and ${points.length - most} more` : names.join(', ');
}

const REFUSALS: Record<Refusal, string> = {
  offBoard: 'is off the board.',
  occupied: 'is occupied.',
  suicide: 'would be suicide: the stone would have no liberties.',
  repetition: 'repeats an earlier position (ko). Play elsewhere first.',
};

export const boardText = {
  name: 'Go board',
  keys: 'Arrows choose a point and Enter plays. Press T to type a move, M for the last move, G for this group, A for ataris, S for the score.',
  contents: { black: 'black', white: 'white', empty: 'empty' },
  territory: { black: 'Black’s territory', white: 'White’s territory' },
  lastMove: 'last move',
  dead: 'dead',
  selected: 'selected',
  liberty: 'liberty',
  inAtari: 'in atari',
  place: (point: string): string => `Place at ${point}`,
  refusal: (point: string, refusal: Refusal): string => `${point} ${REFUSALS[refusal]}`,
  noStone: (point: string): string => `There is no stone at ${point}.`,
  liberties: ({ colour, stones, liberties, inAtari }: Chain, size: Size): string => {
    const subject = stones.length === 1 ? `This ${colour} stone` : `This ${colour} group of ${stones.length}`;
    const count = counted(liberties.length, 'liberty', 'liberties');
    return `${subject} ${inAtari ? 'is in atari, with' : 'has'} ${count}: ${pointList(liberties, size)}.`;
  },
};
