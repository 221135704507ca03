import './face.css';
import type { VNode } from 'preact';
import type { Colour } from '../../platform/engine/values';
import { characterOf } from './character';

// The parts are paths on a square of 32 units. Bolts for ears and an aerial make every face plainly a machine's.
const HEADS = {
  round: 'M15 9h2a10 10 0 0 1 0 20h-2a10 10 0 0 1 0-20',
  soft: 'M11 9h10q6 0 6 6v8q0 6-6 6H11q-6 0-6-6v-8q0-6 6-6',
  box: 'M5 9h22v20H5z',
  dome: 'M5 29v-9a11 11 0 0 1 22 0v9z',
  jaw: 'M8 9h16l3 3v11l-6 6H11l-6-6V12z',
};
const AERIALS = {
  sprout: 'M16 9q0-7 7-6-1 4-7 3',
  ball: 'M16 9V5a1 1 0 0 1 0-3 1 1 0 0 1 0 3',
  bolt: 'M16 9l3-4h-6l3-4',
  cap: 'M16 9V5M8 4l8-2 8 2-8 2zv4',
  crown: 'M11 9L9 3l4 3 3-4 3 4 4-3-2 6',
  mast: 'M16 9V4M12 2q-2 2 0 4M20 2q2 2 0 4',
  pair: 'M13 9L9 3M19 9l4-6',
  mouse: 'M11 10a4 4 0 1 0-4 3M21 10a4 4 0 1 1 4 3',
  hare: 'M11 9C5-1 17-1 14 9M21 9c6-10-6-10-3 0',
  fox: 'M6 11V3l7 6M26 11V3l-7 6',
};
// Eyes are stroked thickly, so a path of no length is a dot.
const EYES = {
  dots: 'M12 18h0M20 18h0',
  aside: 'M14 17h0M22 17h0',
  tall: 'M12 16v2M20 16v2',
  narrow: 'M11 17l2 1M21 17l-2 1',
  visor: 'M10 17h12',
  none: '',
};
// The mouth, and any other fine line.
const LOOKS = {
  smile: 'M13 23q3 3 6 0',
  grin: 'M11 22q5 6 10 0z',
  gape: 'M16 22a1 1 0 0 0 0 4 1 1 0 0 0 0-4',
  smirk: 'M13 25q5 0 7-3',
  grille: 'M11 24h10M13 22v4M16 22v4M19 22v4',
  glasses: 'M12 14a4 4 0 1 0 4 4 4 4 0 1 0 4-4q-4 0-4 4 0-4-4-4M14 25h4',
  sage: 'M9 17q3 3 5 0M18 17q2 3 5 0M10 26q1-4 6-4t6 4M16 25v2',
};

type Parts = [keyof typeof HEADS, keyof typeof AERIALS, keyof typeof EYES, keyof typeof LOOKS];

const PLAIN: Parts = ['soft', 'mast', 'dots', 'grille'];
const FACES: Record<string, Parts> = {
  easy: ['round', 'sprout', 'tall', 'smile'],
  novice: ['dome', 'sprout', 'aside', 'gape'],
  medium: ['soft', 'ball', 'dots', 'grin'],
  hard: ['box', 'bolt', 'narrow', 'grille'],
  expert: ['soft', 'cap', 'dots', 'glasses'],
  master: ['dome', 'crown', 'none', 'sage'],
  'capture-1': ['round', 'mouse', 'aside', 'gape'],
  'capture-2': ['round', 'hare', 'dots', 'smile'],
  'capture-3': ['dome', 'pair', 'dots', 'glasses'],
  'capture-4': ['jaw', 'fox', 'aside', 'smirk'],
  'capture-5': ['jaw', 'fox', 'narrow', 'grille'],
  'level-3': ['round', 'ball', 'aside', 'gape'],
  'level-4': ['soft', 'pair', 'tall', 'smile'],
  'level-5': ['dome', 'sprout', 'dots', 'grin'],
  'level-6': ['box', 'ball', 'aside', 'smirk'],
  'level-7': ['round', 'pair', 'visor', 'smile'],
  'level-8': ['jaw', 'bolt', 'tall', 'smirk'],
  'level-9': ['box', 'pair', 'visor', 'grille'],
  'level-10': ['jaw', 'crown', 'narrow', 'grin'],
  'rung-1': ['round', 'mast', 'aside', 'gape'],
  'rung-2': ['round', 'mast', 'tall', 'smile'],
  'rung-3': ['round', 'mast', 'dots', 'grin'],
  'rung-4': ['soft', 'mast', 'aside', 'smile'],
  'rung-5': ['soft', 'mast', 'tall', 'grin'],
  'rung-6': ['soft', 'mast', 'dots', 'smirk'],
  'rung-7': ['box', 'mast', 'tall', 'smirk'],
  'rung-8': ['box', 'mast', 'dots', 'grille'],
  'rung-9': ['box', 'mast', 'visor', 'smile'],
  'rung-10': ['jaw', 'mast', 'dots', 'glasses'],
  'rung-11': ['jaw', 'mast', 'narrow', 'smirk'],
  'rung-12': ['jaw', 'mast', 'visor', 'grille'],
  'rung-13': ['dome', 'mast', 'none', 'sage'],
  'kyu-25': ['round', 'sprout', 'aside', 'smile'],
  'kyu-20': ['round', 'ball', 'tall', 'grin'],
  'kyu-15': ['soft', 'ball', 'aside', 'smile'],
  'kyu-10': ['soft', 'pair', 'dots', 'grin'],
  'kyu-5': ['box', 'pair', 'tall', 'smirk'],
  'kyu-0': ['box', 'cap', 'dots', 'smile'],
  dan: ['jaw', 'cap', 'narrow', 'smirk'],
};

export interface FaceProps {
  bot: string;
  colour: Colour;
}

/** A bot's face, in the colour of its stones. */
export function Face({ bot, colour }: FaceProps): VNode {
  const character = characterOf(bot);
  const [head, aerial, eyes, look] = (Object.hasOwn(FACES, character) && FACES[character]) || PLAIN;
  return (
    <svg class={`face ${colour}`} viewBox="0 0 32 32" aria-hidden="true">
      <path class="aerial" d={`${AERIALS[aerial]}M3 18v4h2v-4zM29 18v4h-2v-4z`} />
      <path class="head" d={HEADS[head]} />
      <path class="eyes" d={EYES[eyes]} />
      <path d={LOOKS[look]} />
    </svg>
  );
}
