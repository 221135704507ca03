// What the list, the puzzles and the games have in common.

import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { LESSONS } from '../../features/course/course';
import type { Lesson } from '../../features/course/format';
import { LessonLinks } from '../../features/course/lesson-links';
import type { Level } from '../../platform/engine/level-calls';
import { ReadOut } from '../../ui/announcer/announcer';
import { pointName } from '../../ui/board/geometry';
import { allLevelWords, type LevelWords, type Tip } from './level-words';

export function wordsOf({ number }: Level): LevelWords {
  return allLevelWords()[number - 1] ?? { name: '', teaches: '', tips: [] };
}

export function isLastLevel({ number }: Level): boolean {
  return number === allLevelWords().length;
}

export function titleOf(level: Level): string {
  return t`Level ${{ number: level.number }}: ${{ name: wordsOf(level).name }}`;
}

export function goalOf({ target, board, margin }: Level): string {
  if (!target) return t`Win by ${plural(margin, { one: '# point', other: '# points' })} or more.`;
  const stones = target.stones.length;
  return t`Play ${{ point: pointName(target.liberty, board) }} to capture ${plural(stones, { one: '# black stone', other: '# black stones' })}.`;
}

/** `children` stand at its right. */
export function LevelHeading({ level, children }: { level: Level; children?: ComponentChildren }): VNode {
  return (
    <div class="level-heading">
      <ReadOut>
        <h2>{titleOf(level)}</h2>
        <p>{goalOf(level)}</p>
      </ReadOut>
      {children}
    </div>
  );
}

export function Preparation({ level }: { level: Level }): VNode {
  const label = t`Lessons that prepare for it`;
  return (
    <nav class="preparation" aria-label={label}>
      <p class="faint">{label}</p>
      <LessonLinks
        lessons={LESSONS.filter(({ prepares }: Lesson): boolean => prepares.includes(level.number))}
      />
    </nav>
  );
}

export function Tips({ level }: { level: Level }): VNode {
  const { teaches, tips } = wordsOf(level);
  return (
    <section class="tips">
      <h3>{teaches}</h3>
      <ul>
        {tips.map(
          ({ words, topic, link }: Tip): VNode => (
            <li key={words}>
              {words} <a href={`#/guide/${topic}`}>{link}</a>
            </li>
          ),
        )}
      </ul>
      <Preparation level={level} />
    </section>
  );
}

/** Where to go once `level` is cleared. */
export function Onward({ level }: { level: Level }): VNode {
  return isLastLevel(level) ? (
    <a class="button primary" href="#/play">
      {t`Play a free game`}
    </a>
  ) : (
    <a class="button primary" href={`#/levels/${level.number + 1}`}>
      {t`Next level`}
    </a>
  );
}
