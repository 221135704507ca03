import { i18n } from '@lingui/core';
import type { VNode } from 'preact';
import { addressOf, LESSONS, said } from '../../features/course/course';
import type { Lesson, Term } from '../../features/course/format';

interface Entry {
  word: string;
  means: string;
  href: string;
}

/** Every word that the course teaches, as a link to the lesson that does. */
export function Glossary(): VNode {
  const entries = LESSONS.flatMap((lesson: Lesson): Entry[] =>
    lesson.teaches.map(
      ({ word, means }: Term): Entry => ({ word: said(word), means: said(means), href: addressOf(lesson) }),
    ),
  ).sort((one: Entry, other: Entry): number => one.word.localeCompare(other.word, i18n.locale));
  return (
    <dl class="glossary">
      {entries.map(
        ({ word, means, href }: Entry): VNode => (
          <div key={word}>
            <dt>
              <a href={href}>{word}</a>
            </dt>
            <dd>{means}</dd>
          </div>
        ),
      )}
    </dl>
  );
}
