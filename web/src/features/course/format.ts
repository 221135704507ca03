// The format of the files in course/, which docs/course.md describes. The build reads them; the page gets
// only the types.

import * as v from 'valibot';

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

const Id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'An id is small letters, digits and hyphens.'));

function chapterOf(words: v.GenericSchema<unknown, Words>): v.GenericSchema<unknown, Chapter> {
  const board: v.GenericSchema<unknown, Board> = v.strictObject({
    say: words,
    diagram: v.string(),
    play: v.optional(v.string()),
    find: v.optional(v.string()),
    ask: v.optional(v.string()),
    answer: v.union([v.string(), v.number()]),
    ends: v.optional(v.picklist(['ko', 'seki'])),
    done: v.optional(words),
    hint: v.optional(words),
    size: v.optional(v.number()),
    last: v.optional(v.string()),
    komi: v.optional(v.number()),
    rules: v.optional(v.string()),
    number: v.optional(v.number()),
    placement: v.optional(v.boolean()),
  });
  const hasOneTask = ({ play, find, ask }: Board): boolean => [play, find, ask].filter(Boolean).length === 1;
  const game = v.strictObject({
    say: words,
    size: v.number(),
    opponent: v.string(),
    handicap: v.optional(v.number()),
    komi: v.optional(v.number()),
    captures: v.optional(v.number()),
    guided: v.optional(v.boolean()),
  });
  const term = v.strictObject({ word: words, means: words, also: v.optional(v.array(v.string())) });
  const lesson: v.GenericSchema<unknown, Lesson> = v.strictObject({
    id: Id,
    title: words,
    teaches: v.optional(v.array(term), []),
    boards: v.optional(
      v.array(v.pipe(board, v.check(hasOneTask, 'A board has one of play, find and ask.'))),
      [],
    ),
    game: v.optional(game),
    prepares: v.optional(v.array(v.number()), []),
    mends: v.optional(v.string()),
    problems: v.optional(v.string()),
  });
  const isOneKind = (each: Lesson): boolean => each.boards.length > 0 !== (each.game !== undefined);
  return v.strictObject({
    id: Id,
    title: words,
    about: words,
    lessons: v.array(v.pipe(lesson, v.check(isOneKind, 'A lesson has either boards or a game.'))),
  });
}

/** Throws a message that says where the fault is. `message` is given each text that is to be translated. */
export function checkChapter(data: unknown, message: (text: string) => Words): Chapter {
  const words = v.pipe(
    v.string(),
    v.regex(/^[^{}]*$/, 'Words may not hold braces.'),
    // A straight apostrophe would begin a quotation in the translators' syntax.
    v.transform((text: string): Words => message(text.trim().replaceAll("'", '’'))),
  );
  const result = v.safeParse(chapterOf(words), data);
  if (!result.success) throw new Error(v.summarize(result.issues));
  return result.output;
}
