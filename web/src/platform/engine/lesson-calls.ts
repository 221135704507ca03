// The call of src/wasm/game/lesson_calls.cpp.

import * as v from 'valibot';
import type { Call } from './binding';
import { gameCall } from './game-module';
import { BoardView } from './position-calls';
import { Point, Points, Refusal } from './values';

const LessonTry = v.object({
  point: Point,
  /** When it is not, the board is as it was. */
  isRight: v.boolean(),
  refusal: v.nullable(Refusal),
  captured: v.number(),
  reply: v.nullable(Point),
});
export type LessonTry = v.InferOutput<typeof LessonTry>;

const LessonView = v.object({
  board: BoardView,
  /** How many right moves have been made. */
  step: v.number(),
  /** None once the lesson is done. */
  answers: v.array(Point),
  /** Each of these three is given only where the lesson is about it. */
  liberties: Points,
  owners: v.nullable(v.string()),
  count: v.nullable(v.object({ black: v.number(), white: v.number(), komi: v.number() })),
  last: v.nullable(LessonTry),
});
export type LessonView = v.InferOutput<typeof LessonView>;

/** Where the reader stands after trying `points` in turn. */
export const followLesson: Call<{ id: string; points: Point[] }, LessonView> = gameCall(
  'followLesson',
  LessonView,
);
