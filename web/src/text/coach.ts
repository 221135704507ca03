import { pointName } from '../board/geometry';
import type { Attempt, Finding, Hint, Purpose, Study } from '../coach/values';
import { type Colour, otherColour, PASS, type Point, type Size } from '../engine/values';
import { COLOUR_NAMES, counted } from './words';

export function moveName(point: Point, size: Size): string {
  return point === PASS ? 'pass' : pointName(point, size);
}

/** As the subject of a sentence. */
function moveSubject(point: Point, size: Size): string {
  return point === PASS ? 'Passing' : pointName(point, size);
}

function stonesPhrase(stones: readonly Point[], size: Size): string {
  const where = pointName(stones[0] ?? 0, size);
  return stones.length === 1 ? `the stone at ${where}` : `the ${stones.length} stones at ${where}`;
}

function about(points: number): string {
  return `about ${counted(Math.max(1, Math.round(points)), 'point')}`;
}

/** Empty when no cause was verified. */
function causeSentence({ cause, stones, points, line }: Finding, colour: Colour, size: Size): string {
  const mover = COLOUR_NAMES[colour];
  const other = COLOUR_NAMES[otherColour(colour)];
  const group = stonesPhrase(stones, size);
  const point = pointName(points[0] ?? 0, size);
  switch (cause) {
    case 'left-in-atari':
      return `${mover} left ${group} in atari: ${other} can capture at ${point}.`;
    case 'missed-capture': {
      const how = line.length === 1 ? 'by playing' : 'in a few moves, starting at';
      return `${mover} could have captured ${group} ${how} ${moveName(line[0]?.point ?? PASS, size)}.`;
    }
    case 'self-atari':
      return `${mover} put ${group} in atari: ${other} can capture at ${point}.`;
    case 'ran-in-ladder':
      return `${mover} ran, but it is a ladder: ${other} can give atari at every step and capture ${group}.`;
    case 'chased-in-broken-ladder':
      return `${mover} chased ${group} in a ladder that does not work: ${other} gets out.`;
    case 'filled-own-eye':
      return line.length === 0
        ? `${mover} filled its own eye, which wastes a move.`
        : `${mover} filled its own eye, and now ${other} can capture ${group}.`;
    case 'group-died':
      return `${mover} could have saved ${group}, which ${other} can now capture.`;
    case 'allowed-cut':
      return `${other} can now cut ${mover}’s stones apart at ${point}.`;
    case 'passed-with-open-border':
      return `${mover} passed with the border still open at ${point}, where ${other} can come in.`;
    case 'passed-too-soon':
      return `${mover} passed while there were still points to take.`;
    case 'played-small':
      return `${mover} played a small move while a big point was open.`;
    default:
      return '';
  }
}

function hint({ point, purpose, stones }: Hint, size: Size): string {
  if (point === PASS) return 'Hint: pass. No move gains anything now.';
  const group = stonesPhrase(stones, size);
  const reasons: Record<Purpose, string> = {
    unknown: '',
    captures: `It captures ${group}.`,
    traps: `After it, ${group} cannot get away.`,
    escapesAtari: `It saves ${group} from atari.`,
    savesGroup: `Without it, you lose ${group}.`,
    connects: 'It keeps your stones from being cut apart.',
    cuts: 'It cuts your opponent’s stones apart.',
    givesAtari: `It puts ${group} in atari.`,
    closesBorder: 'It closes a gap in your border.',
    takesBigPoint: 'It takes a big open point.',
    nothingLeft: '',
  };
  return `Hint: try ${pointName(point, size)}. ${reasons[purpose]}`.trim();
}

export const coachText = {
  keyPoint: 'key point',
  atStake: 'at stake',
  betterMove: 'better move',
  hinted: 'hint',
  step: (label: string): string => `step ${label}`,
  tryAgain: 'Try again',
  looking: 'Looking for a good move…',
  hint,
  moment: ({ finding, played, pointsLost, best }: Study, size: Size): string => {
    const better = best === PASS ? 'passing' : pointName(best, size);
    return `${causeSentence(finding, played.colour, size)} This lost ${about(pointsLost)}; ${better} was better.`.trim();
  },
  blunder: ({ finding, played, pointsLost }: Study, size: Size): string =>
    `Coach: that loses ${about(pointsLost)}. ${causeSentence(finding, played.colour, size)} Take it back?`,
};

const COMES_BACK = 'It will come back in your practice list.';

export const practiceText = {
  heading: 'Practice',
  waiting: (count: number): string => `${counted(count, 'moment')} from your games to solve`,
  introduction: (count: number): string =>
    `${counted(count, 'moment')} from your games. Each leaves the list when you solve it at the first try.`,
  empty: 'Nothing to practise. Review a game, and its costliest moves will wait for you here.',
  worth: ({ pointsLost, moveNumber }: Study): string => `Move ${moveNumber} lost ${about(pointsLost)}`,
  due: 'Ready now',
  resting: 'Best tried again tomorrow',
  solve: 'Solve',
  drop: 'Remove',
  next: 'Next moment',
  backToList: 'Back to the list',

  task: ({ played, pointsLost }: Study, size: Size): string =>
    `${COLOUR_NAMES[played.colour]} to play. ${moveSubject(played.point, size)} lost ${about(pointsLost)}. Find a better move.`,
  checking: 'Checking…',
  solved: (point: Point, size: Size, hasMissed: boolean): string =>
    `Solved. ${moveSubject(point, size)} is a good move. ${hasMissed ? COMES_BACK : ''}`.trim(),
  missed: ({ finding, pointsLost }: Attempt, colour: Colour, size: Size): string =>
    `Not yet: that loses ${about(pointsLost)}. ${causeSentence(finding, colour, size)}`.trim(),
  answer: ({ best }: Study, size: Size): string => `${moveSubject(best, size)} is best. ${COMES_BACK}`,
  another: 'Start over',
  reveal: 'Show the answer',
};
