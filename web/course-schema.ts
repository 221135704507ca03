// Checks a file of the course against its format.

import * as v from 'valibot';
import type { Board, Chapter, Lesson, Words } from './src/features/course/format.ts';

const Id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'An id is small letters, digits and hyphens.'));
const Points = v.array(v.pipe(v.string(), v.regex(/^[A-HJ-Z]\d\d?$/, 'A point is written like C3.')));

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
    black: v.optional(Points),
    white: v.optional(Points),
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
