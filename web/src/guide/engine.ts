// The call of src/wasm/game/lesson_calls.cpp.

import { coreCall } from '../engine/core';
import type { BoardView } from '../engine/position';
import type { Point, Refusal } from '../engine/values';

export interface LessonTry {
  point: Point;
  /** When it is not, the board is as it was. */
  isRight: boolean;
  refusal: Refusal | null;
  captured: number;
  reply: Point | null;
}

export interface LessonView {
  board: BoardView;
  /** How many right moves have been made. */
  step: number;
  /** None once the lesson is done. */
  answers: Point[];
  /** Each of these three is given only where the lesson is about it. */
  liberties: Point[];
  owners: string | null;
  count: { black: number; white: number; komi: number } | null;
  last: LessonTry | null;
}

/** Where the reader stands after trying `points` in turn. */
export const followLesson = coreCall<{ id: string; points: Point[] }, LessonView>('followLesson');
