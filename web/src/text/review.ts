import type { Study } from '../coach/values';
import type { Colour, Move, Size } from '../engine/values';
import type { Unplayable } from '../records/sgf';
import { moveName } from './coach';
import { COLOUR_NAMES, counted, leadWords } from './words';

function unplayable({ kind, moveNumber, found }: Unplayable): string {
  const faults: Record<Unplayable['kind'], string> = {
    occupied: `Move ${moveNumber} cannot be played: ${found} is occupied.`,
    noSuchPoint: `Move ${moveNumber} cannot be played: ${found} is not a point of this board.`,
    badSetupPoint: `The set-up before move ${moveNumber} cannot be placed: ${found} is not a point of this board.`,
  };
  return `${faults[kind]} The line is shown up to there, and a download still holds all of it.`;
}

export const reviewText = {
  first: 'To the start',
  previous: 'Previous move',
  next: 'Next move',
  last: 'To the end',
  slider: 'Move',
  start: 'The start.',
  setup: 'No move is played here.',
  atMove: (number: number, words: string): string => `Move ${number}. ${words}`,
  place: (index: number, last: number): string => `${index} of ${last}`,
  keys: 'The left and right arrows step through the game; Home and End go to its ends. On the board, where the arrows choose a point, B goes back, F goes forward and P passes.',

  otherRules: (rules: string): string =>
    `This game was played under ${rules} rules. The review counts by area, which can differ by a point or two.`,
  assumedKomi: (komi: number): string => `The record gives no komi that can be read, so ${komi} is assumed.`,
  komi: (komi: number): string => `komi ${komi}`,
  unplayable,
  comment: 'Comment',
  otherTab: 'This game was changed or deleted in another tab. Your version is kept in your games.',

  variations: 'Variations',
  branch: (move: Move | null, size: Size): string =>
    move ? `${COLOUR_NAMES[move.colour]} ${moveName(move.point, size)}` : 'Another position',
  branchAt: (label: string): string => `variation ${label}`,
  inVariation: 'This is a variation.',
  backToGame: 'Back to the game',
  removeVariation: 'Delete variation',
  confirmRemoval: 'Really delete it',
  variationRemoved: 'The variation is deleted.',
  tryMoves: 'Place a stone to try a variation.',

  leadUnknown: 'The lead is not known here yet. In a variation, turn on Best moves to get it.',
  graph: (first: number, last: number): string =>
    `Graph of the lead. At the start: ${leadWords(first)} At the end: ${leadWords(last)}`,
  emptyGraph: 'Graph of the lead, not yet complete',
  stages: {
    glancing: (done: number, total: number): string => `Looking over the game: ${done} of ${total}`,
    studying: (done: number, total: number): string => `Studying the turning points: ${done} of ${total}`,
  },
  cancel: 'Cancel',
  stopped: 'The analysis is stopped. What it found is kept.',
  goOn: 'Continue the analysis',
  finished: 'The review is ready.',

  bestMoves: 'Best moves',
  ownership: 'Ownership',
  suggestion: (rank: number): string => `choice ${rank}`,
  suggestions: (names: readonly string[]): string => `Best next: ${names.join(', ')}.`,

  moments: (colour: Colour, name: string): string =>
    name ? `${COLOUR_NAMES[colour]}’s moments (${name})` : `${COLOUR_NAMES[colour]}’s moments`,
  noMoments: 'No costly move was found.',
  momentTitle: ({ moveNumber, played }: Study, size: Size): string =>
    `Move ${moveNumber}: ${COLOUR_NAMES[played.colour]} ${moveName(played.point, size)}`,
  tour: (moments: number): string => `Learn from ${counted(moments, 'moment')}`,
  showMe: 'Show me',
  telling: 'Show',
  tellings: [
    { value: 'played', label: 'The mistake' },
    { value: 'better', label: 'A better way' },
  ],
  beforeMistake: 'The board before the move.',
  stepOn: 'Step forward to see what follows.',
  backToReview: 'Back to the review',

  playOn: 'Play on from here',
  startPlaying: 'Start playing',
  download: 'Download as SGF',
  more: 'Keys',
} as const;
