// On a small phone the board, the line that says what happened and the next button are in view together.

import type { Locator } from '@playwright/test';
import { expect, test } from './support/fixtures';
import type { GamePage } from './support/game-page';
import { reachLevel } from './support/levels';
import { openGames, openSgf, releasedBackup, restore, rows } from './support/records';
import { fillStorage, storeValue } from './support/stores';

async function expectInSight(game: GamePage, next: Locator) {
  // The button comes first, since bringing it into view may push the board out.
  for (const part of [next, game.status, game.board]) await expect(part).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [360, 560],
  [375, 553],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('in play, from the first move to the result', async ({ game }) => {
      await game.open();
      await expectInSight(game, game.button('Hint'));
      await game.play('E5');
      await expect(game.status).toContainText('White plays');
      await expectInSight(game, game.button('Pass'));
      await game.button('Resign').click();
      await expectInSight(game, game.button('Keep playing'));
      await game.button('Yes, resign').click();
      await expectInSight(game, game.button('Play again'));

      const passes = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));
      await game.restoreDiagram(`${'.X.XO.O\nXXXXOOO\n'.repeat(3)}.X.XO.O`, { komi: 0.5 }, passes);
      await expectInSight(game, game.button('Accept the count'));
    });

    test('when the offer to finish gains a sentence', async ({ game, page }) => {
      await game.open();
      // Large enough for that sentence to need another line.
      await page.locator('.board-status').evaluate(({ style }) => style.setProperty('font-size', '1.25rem'));
      await game.play('E5');
      await expect(game.points('white')).toHaveCount(1);
      await game.pass();
      await expect(game.status).toContainText('marked points are still nobody’s');
      for (const part of [game.button('Finish now'), game.status])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });

    test('while a download lasts, when it fails, and after leaving a game', async ({ game, page }) => {
      const download = Promise.withResolvers<void>();
      await page.route('**/network/**', (route) => download.promise.then(() => route.abort()));
      await game.open();
      await game.newGame({ opponent: 'Expert' });
      await game.play('E5');
      await expectInSight(game, page.getByRole('progressbar'));
      download.resolve();
      await expectInSight(game, game.button('Try again'));
      await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
      await game.newGame({});
      await expectInSight(game, game.button('Go back to it'));
    });

    test('under a notice', async ({ game, page }) => {
      await fillStorage(page, 'games');
      await game.open();
      await game.play('E5');
      await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
      await expectInSight(game, game.button('Pass'));
    });

    test('in levels', async ({ game, page }) => {
      await reachLevel(game, 8);
      await expectInSight(game, game.button('Pass'));
      await expect(page.getByRole('timer')).toBeInViewport({ ratio: 1 });
      await page.goto('#/levels/2');
      await game.point('D6').tap();
      await expect(game.status).toContainText('Try again');
      await expectInSight(game, game.point('D5'));
      await game.point('D5').tap();
      await expectInSight(game, page.getByRole('link', { name: 'Next level' }));
    });

    test('after a typed question', async ({ game, page }) => {
      await game.open();
      await page.getByText('Type a move, or ask about the board').click();
      await game.button('Groups in atari').click();
      await expect(game.status).toHaveText('No group is in atari.');
      await expect(game.status).toBeInViewport({ ratio: 1 });
    });

    test('in a review, its comments, its moments and its puzzles', async ({ game, page }) => {
      await openSgf(page, `(;SZ[19]PB[Cleo]PW[Dara]C[${'A long comment. '.repeat(60)}];B[dd])`);
      await expectInSight(game, game.button('Next move'));
      await expect(page.getByRole('region', { name: 'Comment' })).toBeInViewport();
      await page
        .getByRole('region', { name: 'Comment' })
        .evaluate((comment) => comment.scrollIntoView(false));
      await expect(game.status).toBeInViewport({ ratio: 1 });

      await openGames(page);
      await restore(page, releasedBackup());
      await rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }).click();
      const learn = page.getByRole('button', { name: /^Learn from/ });
      await expectInSight(game, learn);
      await learn.click();
      await expectInSight(game, game.button('Try again'));
      await game.button('Try again').click();
      await expectInSight(game, game.button('Show the answer'));

      await storeValue(page, 'settings', { confirmTaps: 'always' });
      await page.reload();
      await game.point('A1').tap();
      await game.button('Place at A1').click();
      await expect(game.point('A1')).not.toHaveAccessibleName(/empty/);
    });
  });
}

test.describe('on a phone on its side', () => {
  test.use({ viewport: { width: 844, height: 340 }, hasTouch: true, isMobile: true });

  test('the button that confirms a stone leaves the clock in view', async ({ game, page }) => {
    await reachLevel(game, 8);
    await game.point('C3').tap();
    const confirm = await game.button('Place at C3').boundingBox();
    const clock = await page.getByRole('timer').boundingBox();
    expect(confirm.y).toBeGreaterThanOrEqual(clock.y + clock.height);
    await expectInSight(game, game.button('Place at C3'));
  });
});
