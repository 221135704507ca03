// The format of the files in course/, which docs/course.md describes. web/course-schema.ts checks it.

/** Words for the learner, as a Lingui message. */
export interface Words {
  id: string;
  message: string;
}

export interface Board {
  say: Words;
  diagram: string;
  /** Exactly one of these three names the task. src/course has their values. */
  play?: string;
  find?: string;
  ask?: string;
  /** What the author believes. Only the tests read it: the engine judges the learner. */
  answer: string | number;
  /** How the author believes that a fight ends, where that is the lesson: `ko` or `seki`. */
  ends?: string;
  done?: Words;
  hint?: Words;
  size?: number;
  last?: string;
  komi?: number;
  rules?: string;
  number?: number;
  placement?: boolean;
}

export interface LessonGame {
  say: Words;
  size: number;
  opponent: string;
  handicap?: number;
  komi?: number;
  /** Stones that stand on the board from the start. */
  black?: string[];
  white?: string[];
  /** Makes it capture Go. */
  captures?: number;
  /** Whether the ending is walked through. */
  guided?: boolean;
}

export interface Term {
  word: Words;
  means: Words;
  /** Other forms of the word, which no earlier lesson may use either. */
  also?: string[];
}

export interface Lesson {
  id: string;
  title: Words;
  teaches: Term[];
  boards: Board[];
  game?: LessonGame;
  /** The levels that it prepares for. */
  prepares: number[];
  /** The trouble in a lost game for which it is offered. */
  mends?: string;
  /** The theme of the problems that practise it. */
  problems?: string;
}

export interface Chapter {
  id: string;
  title: Words;
  about: Words;
  lessons: Lesson[];
}
