import type { LevelResult, PuzzleAnswer, Quarry } from '../campaign/engine';
import type { Colour } from '../engine/values';
import type { TopicId } from './guide';
import { COLOUR_NAMES, counted } from './words';

export interface LevelText {
  name: string;
  teaches: string;
  /** Shown until the first move, for a player who may never have finished a game. */
  briefing?: string;
  /** Each with the part of the guide that says more. */
  tips: [tip: string, topic: TopicId, link: string][];
}

const byNumber: LevelText[] = [
  {
    name: 'One Liberty',
    teaches: 'Capture',
    tips: [
      [
        'A stone’s liberties are the empty points next to it. Fill the last one to capture it.',
        'place',
        'Liberties',
      ],
    ],
  },
  {
    name: 'Capture a Chain',
    teaches: 'A chain shares its liberties',
    tips: [
      ['Stones that touch along the lines are one chain, and are captured together.', 'capture', 'Chains'],
    ],
  },
  {
    name: 'First Area Win',
    teaches: 'Connecting, and counting area',
    briefing: 'Surround more of the board than White does. When no move gains anything, pass.',
    tips: [
      ['Keep your stones connected, and build a wall from edge to edge.', 'corner', 'Corners and sides'],
      ['Stones and the points that they surround both count. You need 45 of the 81.', 'count', 'Counting'],
      ['Pass when your borders are closed and no move gains anything.', 'tidy', 'Tidying up'],
    ],
  },
  {
    name: 'Corner Balance',
    teaches: 'Answer locally, or take a new area',
    tips: [
      ['Does the last move threaten your stones? If it does, answer it.', 'atari', 'Atari'],
      ['If it does not, take the biggest open corner or side.', 'corner', 'Corners and sides'],
    ],
  },
  {
    name: 'Light Stones',
    teaches: 'Flexible groups near the edge',
    tips: [
      ['Stones on the third line have room for two eyes beneath them.', 'eyes', 'Two eyes'],
      ['Give up a stone that is caught. Running only makes the loss bigger.', 'ladder', 'Ladders'],
    ],
  },
  {
    name: 'Two Stone Challenge',
    teaches: 'Catching up',
    tips: [
      ['Start in a corner that Black has left empty. Komi is on your side.', 'komi', 'Komi'],
      [
        'Black is stronger near its stones: count liberties before you fight there.',
        'race',
        'Capturing races',
      ],
    ],
  },
  {
    name: 'Wide Board',
    teaches: 'Several groups at once',
    tips: [
      ['Before each move, find your weakest group and ask whether it is safe.', 'bigger', 'Bigger boards'],
      ['Check that each eye is real.', 'false-eye', 'False eyes'],
    ],
  },
  {
    name: 'Three Stone Trial',
    teaches: 'Overcoming a handicap',
    tips: [
      [
        'Take the empty corner, then settle on the sides between Black’s stones.',
        'corner',
        'Corners and sides',
      ],
      ['Keep a minute or two for closing your borders.', 'tidy', 'Tidying up'],
    ],
  },
  {
    name: 'Four Corners',
    teaches: 'Outscoring a stronger opponent',
    tips: [
      ['A handicap stone does not own its corner: there is room to live beneath it.', 'eyes', 'Two eyes'],
      ['Catch cutting stones with a net, which no distant stone can break.', 'net', 'Nets'],
    ],
  },
  {
    name: 'Five Stone Final',
    teaches: 'Converting under pressure',
    tips: [
      ['Black’s centre stone breaks most ladders. Look before you chase.', 'ladder', 'Ladders'],
      ['You need 85 of the 169 points. Once you have them, keep things simple.', 'count', 'Counting'],
    ],
  },
];

const points = (count: number): string => counted(count, 'point');
const blackStones = (count: number): string => counted(count, 'black stone');
const fellShort = (shortfall: number): string => `You fell ${points(shortfall)} short of the goal.`;

export const levelsText = {
  title: 'Levels',
  lead: 'From your first capture to a five-stone handicap, one step at a time.',
  byNumber,
  heading: (level: number, name: string): string => `Level ${level}: ${name}`,
  clearedCount: (cleared: number, all: number): string => `${cleared} of ${all} cleared`,
  tiers: { starter: 'Starter', tactical: 'Tactical', advanced: 'Advanced', expert: 'Expert' },
  states: { available: 'Available', locked: 'Locked', cleared: 'Cleared', premium: 'Premium' },
  unfinished: 'in progress',
  best: (margin: number): string => `best +${margin}`,
  unaided: '★\u00a0unaided',
  seat: (colour: Colour, handicap: number): string =>
    handicap > 0 ? `${COLOUR_NAMES[colour]} against ${handicap} stones` : COLOUR_NAMES[colour],
  yourClock: 'Your clock',
  timeLeft: (seconds: number): string => `${counted(seconds, 'second')} left.`,
  clock: (time: string): string => `Clock ${time}`,
  noClock: 'No clock',
  captureGoal: (point: string, stones: number): string => `Play ${point} to capture ${blackStones(stones)}.`,
  marginGoal: (margin: number): string => `Win by ${points(margin)} or more.`,
  guide: 'Read the guide',
  allLevels: 'All levels',
  next: 'Next level',
  goTo: (level: number): string => `Go to level ${level}`,
  retry: 'Try again',
  replay: 'Play again',
  restart: 'Restart level',
  finale: 'That was the last level. In a free game, “Match me” has stronger opponents still.',
  freePlay: 'Play a free game',
  noSuchLevel: (all: number): string => `There is no such level. They run from 1 to ${all}.`,
  locked: (before: number): string => `This level is locked. It opens after level ${before}.`,
  puzzleOpening: 'You are White. Place one stone, where two lines meet.',
  lastLiberty: 'last liberty',
  tried: 'tried',

  captured: (level: number, point: string, stones: number): string =>
    `Level ${level} cleared! ${point} filled the last liberty and captured ${blackStones(stones)}.`,
  misses: {
    passes: (): string => 'Passing gives Black the next move.',
    onTheQuarry: (point: string): string =>
      `${point} is taken. You capture by surrounding stones, not by landing on them.`,
    onOwnStone: (point: string): string => `${point} is your own stone, and stones never move.`,
    diagonal: (point: string): string =>
      `${point} touches Black only diagonally, and liberties follow the lines.`,
    besideTheLiberty: (point: string): string => `${point} is one step short: it does not touch Black.`,
    farAway: (point: string): string => `${point} does not touch Black, so it takes no liberty away.`,
  } satisfies Record<Exclude<PuzzleAnswer, 'captures'>, (point: string) => string>,
  escape: (liberty: string, quarry: Quarry): string =>
    `${quarry.stones.length === 1 ? 'The stone has' : 'The two stones share'} one liberty, at ${liberty}. ` +
    `Black would run there and have ${quarry.libertiesAfterEscape}. Try again.`,

  clearedHeadline: 'Level cleared',
  failedHeadline: 'Not this time',
  cleared: (level: number, margin: number, unaided: boolean): string =>
    `Level ${level} cleared${unaided ? ', unaided,' : ''} with a margin of ${margin}!`,
  // None of these may say "cleared", which announces success.
  failures: {
    wonTooNarrowly: (shortfall: number): string => `The win is too narrow. ${fellShort(shortfall)}`,
    drawn: (shortfall: number): string => `A draw is not enough. ${fellShort(shortfall)}`,
    lost: fellShort,
    resigned: (): string => 'The level is lost.',
    outOfTime: (): string => 'Your time ran out, so the level is lost.',
  } satisfies Record<Exclude<LevelResult, 'cleared'>, (shortfall: number) => string>,
  ifAccepted: (shortfall: number): string =>
    shortfall > 0 ? `This count is ${points(shortfall)} short of the goal.` : 'This count reaches the goal.',
};
