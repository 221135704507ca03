// The calls of src/wasm/solving/course_calls.cpp and src/wasm/thinking/ending_calls.cpp.

import * as v from 'valibot';
import { Feedback, Option } from './exercise-values';
import { Stake } from './fight-values';
import { type SolvingCall, solvingCall } from './solving-module';
import { type ThinkingCall, thinkingCall } from './thinking-module';
import { type Colour, Point, Points, type Position, perColour } from './values';

/** A board as its author wrote it. */
interface Exercise {
  board: { diagram: string };
}

const Drawn = {
  start: Feedback,
  marked: Points,
  labels: v.array(v.object({ letter: v.string(), point: Point })),
};
const OpenedGoal = v.object({ ...Drawn, allowsPass: v.boolean(), stake: v.nullable(Stake) });
export type OpenedGoal = v.InferOutput<typeof OpenedGoal>;

const OpenedSearch = v.object({ ...Drawn, sought: Points });
export type OpenedSearch = v.InferOutput<typeof OpenedSearch>;

const OpenedQuestion = v.object({
  ...Drawn,
  options: v.array(Option),
  right: Option,
  stake: v.nullable(Stake),
  evidence: Feedback,
  /** For a question about a count. */
  totals: v.nullable(perColour(v.number())),
});
export type OpenedQuestion = v.InferOutput<typeof OpenedQuestion>;
export type Opened = OpenedGoal | OpenedSearch | OpenedQuestion;

/** The tests refuse a course that has a board with a fault, so the page never meets one. */
export const openExercise: SolvingCall<Exercise, Opened> = solvingCall(
  'openExercise',
  v.union([OpenedGoal, OpenedSearch, OpenedQuestion]),
);

/** `played` are the moves of both sides so far. */
export const playInExercise: SolvingCall<Exercise & { played: Point[]; point: Point }, Feedback> =
  solvingCall('playInExercise', Feedback);

export const hintInExercise: SolvingCall<Exercise & { played: Point[] }, Point> = solvingCall(
  'hintInExercise',
  Point,
);

export const pickInExercise: SolvingCall<Exercise & { found: Point[]; point: Point }, Feedback> = solvingCall(
  'pickInExercise',
  Feedback,
);

const Diagnosis = v.object({
  trouble: v.picklist([
    'leftInAtari',
    'selfAtari',
    'ranInLadder',
    'missedCapture',
    'filledOwnEye',
    'deadGroup',
    'passedEarly',
    'openedOnEdge',
  ]),
  amount: v.number(),
});
export type Diagnosis = v.InferOutput<typeof Diagnosis>;

const LossAdvice = v.object({ diagnosis: v.nullable(Diagnosis), easierHandicap: v.nullable(v.number()) });
export type LossAdvice = v.InferOutput<typeof LossAdvice>;

export const adviseAfterLoss: SolvingCall<
  { position: Position; player: Colour; dead: Point[]; handicap: number },
  LossAdvice
> = solvingCall('adviseAfterLoss', LossAdvice);

const EndingStep = v.object({
  stage: v.picklist(['build', 'closeBorders', 'settleStones', 'takeNeutral', 'pass']),
  points: Points,
});
export type EndingStep = v.InferOutput<typeof EndingStep>;

export const endingStep: ThinkingCall<{ position: Position }, EndingStep> = thinkingCall(
  'endingStep',
  EndingStep,
);
