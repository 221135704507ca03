import { expect, test } from './support/fixtures';
import { reachLevel } from './support/levels';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

test('one tap places a stone, through a whole game', async ({ game, page }) => {
  await game.restoreDiagram('....\n....\n....', { komi: 0.5, ending: 'asItStands' });
  for (const name of ['B1', 'C1', 'B2', 'C2', 'B3', 'C3']) {
    await game.point(name).tap();
    await expect(game.status).toContainText(`plays ${name}`);
  }
  await game.point('B2').tap();
  await expect(game.points('liberty')).toHaveCount(3);
  await game.pass();
  await game.pass();
  await expect(game.status).toContainText('White wins by 0.5 points.');
  await expect(page.getByRole('row', { name: 'Total' })).toContainText('6.5');
});

test('a level’s result brings its next step into view', async ({ game }) => {
  await reachLevel(game, 3);
  await game.resign();
  await expect(game.button('Review this game')).toBeInViewport({ ratio: 1 });
});

test('the second half of a double tap presses nothing that has taken the button’s place', async ({
  game,
  page,
}) => {
  await game.open();
  await game.play('E5');
  await game.resign();
  // Sent from inside the page, where a busy machine cannot come between the two.
  await game.button('Undo').evaluate((undo) => {
    const tap = () =>
      new PointerEvent('click', { bubbles: true, pointerType: 'touch', clientX: 9, clientY: 9 });
    const [first, second] = [tap(), tap()];
    const again = [...document.querySelectorAll('button')].find(
      (button) => button.textContent === 'Play again',
    );
    undo.dispatchEvent(first);
    again.dispatchEvent(second);
  });
  await expect(page.getByText('Your turn')).toBeVisible();
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
});

test('small points are previewed first, unless a setting says otherwise', async ({ game, page }) => {
  await game.open();
  await game.newGame({ size: '19×19', opponent: 'Two players' });
  await game.point('D4').tap();
  await game.point('D5').tap();
  await expect(game.points('empty')).toHaveCount(361);
  await game.point('D5').tap();
  await expect(game.status).toContainText('Black plays D5');
  await game.point('Q16').tap();
  await game.button('Place at Q16').tap();
  await expect(game.status).toContainText('White plays Q16');

  await page.getByText('Settings and keys').tap();
  await page.getByLabel('Confirm each tap').selectOption('Never');
  await game.point('K10').tap();
  await expect(game.status).toContainText('Black plays K10');

  await page.getByLabel('Confirm each tap').selectOption('Always');
  await game.newGame({ size: '9×9' });
  await game.point('E5').tap();
  await expect(game.button('Place at E5')).toBeVisible();
});
