// What the list, the puzzles and the games have in common.

import type { ComponentChildren, VNode } from 'preact';
import { pointName } from '../board/geometry';
import { ReadOut } from '../shell/announcer';
import { type LevelText, levelsText } from '../text/levels';
import type { Level } from './engine';

export function wordsOf(level: Level): LevelText {
  return levelsText.byNumber[level.number - 1] as LevelText;
}

export function goalOf({ quarry, board, margin }: Level): string {
  return quarry
    ? levelsText.captureGoal(pointName(quarry.liberty, board), quarry.stones.length)
    : levelsText.marginGoal(margin);
}

/** `children` stand at its right. */
export function LevelHeading({ level, children }: { level: Level; children?: ComponentChildren }): VNode {
  return (
    <div class="level-heading">
      <ReadOut>
        <h2>{levelsText.heading(level.number, wordsOf(level).name)}</h2>
        <p>{goalOf(level)}</p>
      </ReadOut>
      {children}
    </div>
  );
}

export function Tips({ level }: { level: Level }): VNode {
  const { teaches, tips } = wordsOf(level);
  return (
    <section class="tips">
      <h3>{teaches}</h3>
      <ul>
        {tips.map(
          ([tip, topic, link]: LevelText['tips'][number]): VNode => (
            <li key={tip}>
              {tip} <a href={`#/guide/${topic}`}>{link}</a>
            </li>
          ),
        )}
      </ul>
    </section>
  );
}

/** Where to go once `level` is cleared. */
export function Onward({ level }: { level: Level }): VNode {
  const next = level.number + 1;
  return next <= levelsText.byNumber.length ? (
    <a class="button primary" href={`#/levels/${next}`}>
      {levelsText.next}
    </a>
  ) : (
    <a class="button primary" href="#/play">
      {levelsText.freePlay}
    </a>
  );
}
