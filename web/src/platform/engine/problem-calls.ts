// The calls of src/wasm/solving/problem_calls.cpp. In each, `played` are the moves of both sides so far.

import * as v from 'valibot';
import { FightResponse, Stake } from './fight-values';
import { PointMark } from './mark-values';
import { type SolvingCall, solvingCall } from './solving-module';
import { Colour, Crop, Point, Points, Position } from './values';

/** A line of the catalogue in one of its orientations, or one game of a book. */
export type ProblemSource = { line: string; orientation: number } | { sgf: string };

const KnownFight = v.object({
  aim: v.picklist([
    'capture',
    'captureEither',
    'escape',
    'connect',
    'cut',
    'winRace',
    'live',
    'kill',
    'attackByKo',
    'defendByKo',
    'seki',
    'closeBorder',
  ]),
  stake: Stake,
  defender: Colour,
  target: Points,
});
export type KnownFight = v.InferOutput<typeof KnownFight>;

const BookNotes = v.object({ comment: v.string(), marks: v.array(PointMark) });
export type BookNotes = v.InferOutput<typeof BookNotes>;

const Setting = v.object({
  position: Position,
  crop: Crop,
  notes: BookNotes,
  /** Every right first move. */
  answers: Points,
  /** The book has a right first move. */
  hasAnswer: v.boolean(),
  /** Null for a book's problem that the solver has not read. */
  fight: v.nullable(KnownFight),
});
export type Setting = v.InferOutput<typeof Setting>;

/** Searches nothing. Null when the stones cannot be set up. */
export const setProblem: SolvingCall<{ source: ProblemSource }, Setting | null> = solvingCall(
  'setProblem',
  v.nullable(Setting),
);

interface ProblemSoFar {
  source: ProblemSource;
  played: readonly Point[];
}

/** Finds what is at stake and proves it, so that the reply to the next move is quick. */
export const readAhead: SolvingCall<ProblemSoFar, KnownFight | null> = solvingCall(
  'readAhead',
  v.nullable(KnownFight),
);

const ProblemResponse = v.object({
  ...FightResponse.entries,
  isOver: v.boolean(),
  notes: BookNotes,
  fight: v.nullable(KnownFight),
});
export type ProblemResponse = v.InferOutput<typeof ProblemResponse>;

/** `played` ends with the player's move. */
export const playProblem: SolvingCall<ProblemSoFar, ProblemResponse> = solvingCall(
  'playProblem',
  ProblemResponse,
);

/** The best move for whichever side is to move, if there is one. */
export const suggestInProblem: SolvingCall<ProblemSoFar, Point | null> = solvingCall(
  'suggestInProblem',
  v.nullable(Point),
);
