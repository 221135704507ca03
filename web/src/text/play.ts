import type { Remark } from '../engine/game';
import type { Colour } from '../engine/values';
import { COLOUR_NAMES, counted } from './words';

const REMARKS: Record<Remark, string> = {
  none: '',
  offersResignation: 'offers to resign.',
  openPoints: 'plays on, because there are still points to gain.',
  unsettledStones: 'plays on, because some stones are not yet settled.',
  captureDeadStones: 'plays on, to capture stones that would otherwise count.',
};

export const playText = {
  pass: 'Pass',
  undo: 'Undo',
  redo: 'Redo',
  resign: 'Resign',
  estimate: 'Estimate',

  you: 'You',
  captures: (count: number): string => `${count} captured`,
  yourChoice: 'Your choice',
  yourTurn: 'Your turn',
  toPlay: (colour: Colour): string => `${COLOUR_NAMES[colour]} to play`,
  thinking: 'Thinking…',
  phases: { judging: 'Counting…', counting: 'Counting', over: 'Game over' },

  opening: (size: string, you: Colour | undefined, bot: string): string =>
    you ? `${size}. You are ${COLOUR_NAMES[you]}, against ${bot}.` : `${size}, two players.`,
  firstMove: 'Place a stone where two lines meet.',
  restored: 'Your game is as you left it.',
  plays: (colour: Colour, point: string, captured: number): string =>
    `${COLOUR_NAMES[colour]} plays ${point}${captured > 0 ? ` and captures ${counted(captured, 'stone')}` : ''}.`,
  passes: (colour: Colour): string => `${COLOUR_NAMES[colour]} passes.`,
  remark: (colour: Colour, remark: Remark): string =>
    remark === 'none' ? '' : `${COLOUR_NAMES[colour]} ${REMARKS[remark]}`,
  undone: 'Taken back.',
  redone: 'Played again.',
  notYourTurn: 'Wait for your turn.',
  gameIsOver: 'The game is over.',

  offer: (bot: string): string => `${bot} sees no way to win, and offers to resign.`,
  takeWin: 'Take the win',
  playToCount: 'Play on to the count',

  gameIsKept: 'Your game is kept.',
  retry: 'Try again',
  switchTo: (bot: string): string => `Continue against ${bot}`,

  youWin: 'You win',
  wins: (name: string): string => `${name} wins`,
  draw: 'A draw',
  playAgain: 'Play again',
};
