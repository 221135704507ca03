// The whole course, from its first board to its last game.

import type { Page } from '@playwright/test';
import { CHAPTERS, LESSONS } from '../../tests/support/course';
import { fingers, type Hands, keys, Learner } from './support/course';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { expectFitsWidth } from './support/records';
import { readStores, storeValue } from './support/stores';

function kindOf(board): string {
  return ['play', 'find', 'ask'].map((task) => board[task]).join();
}

/** The first board of each kind. */
const ERRED_ON = new Set(
  [
    ...Map.groupBy(
      LESSONS.flatMap(({ boards }) => boards),
      kindOf,
    ).values(),
  ].map(([first]) => first),
);

/** A game lesson is done at its end, won or lost. Passing gets there soonest. */
async function finishGame(page: Page, hands: Hands, { captures }) {
  const game = new GamePage(page);
  const pass = game.button('Pass').and(page.locator(':not([aria-disabled])'));
  const ways = [game.button('Accept the count'), game.button('Finish now'), pass];
  const over = page.getByText('Game over');
  // In capture Go, stones beside White's corner are soon taken.
  for (const moves = captures ? 'A1 G7 A7 G1 A4 G4 D1 D7'.split(' ') : ['C3']; ; ) {
    await expect(ways.reduce((any, way) => any.or(way), over).first()).toBeVisible();
    if (await over.isVisible()) return;
    const before = await game.status.innerText();
    const [accept, finish] = await Promise.all(ways.map((way) => way.isVisible()));
    if (accept || finish) await hands.press(ways[accept ? 0 : 1]);
    else await (moves.length > 0 ? hands.point(moves.shift()) : hands.press(pass));
    await expect(game.status).not.toHaveText(before);
  }
}

async function takeChapter(page: Page, hands: Hands, { lessons }) {
  const learner = new Learner(page, hands);
  await new GamePage(page).open();
  await storeValue(page, 'settings', { warnBeforePass: false, sounds: false });
  await page.goto(`#/learn/${lessons[0].id}`);
  await page.reload();
  for (const lesson of lessons) {
    await test.step(lesson.id, async () => {
      await expect(page.getByRole('heading', { name: lesson.title.message, exact: true })).toBeVisible();
      for (const board of lesson.boards) {
        await learner.solve(board, ERRED_ON.has(board));
        if (board !== lesson.boards.at(-1)) await hands.press(page.getByRole('button', { name: 'Next' }));
      }
      if (lesson.game) await finishGame(page, hands, lesson.game);
      await expectFitsWidth(page);
      await hands.press(page.getByRole('link', { name: /^(Next: |Back to the course)/ }));
    });
  }
  const [, progress] = (await readStores(page)).values.find(([key]) => key === 'course');
  expect(progress.value.done).toEqual(lessons.map(({ id }) => id));
}

test.describe('on a small phone', () => {
  test.use({
    viewport: { width: 360, height: 560 },
    hasTouch: true,
    contextOptions: { reducedMotion: 'reduce' },
  });
  for (const chapter of CHAPTERS) test(chapter.id, ({ page }) => takeChapter(page, fingers(page), chapter));
});

test.describe('by keyboard alone', () => {
  test.use({ viewport: { width: 800, height: 500 }, contextOptions: { reducedMotion: 'reduce' } });
  for (const chapter of CHAPTERS) test(chapter.id, ({ page }) => takeChapter(page, keys(page), chapter));
});
