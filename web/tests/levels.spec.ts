import { expect, expectAccessible, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { levelCard, playWellToTheCount, reachLevel, setHidden } from './support/levels';
import { storeValue } from './support/stores';

test('a newcomer clears levels 1 to 3', async ({ page, game }) => {
  await game.open();
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await page.getByRole('link', { name: /^Level 1 / }).click();
  await game.point('D6').click();
  await expect(game.status).toContainText('D6 touches Black only diagonally');
  await expect(game.point('D5')).toHaveAccessibleName('D5, empty, last liberty');
  await expectAccessible(page);
  await game.point('D5').click();
  await expect(game.status).toContainText('Level 1 cleared');
  await expect(game.points('black')).toHaveCount(0);

  await page.getByRole('link', { name: 'Next level' }).click();
  await expect(game.points('black')).toHaveCount(2);
  await game.point('E5').focus();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await expect(game.status).toContainText('Level 2 cleared');

  await page.getByRole('link', { name: 'Next level' }).click();
  await (await playWellToTheCount(game, 'level-3')).click();
  await expect(game.status).toContainText('Level 3 cleared');

  await page.goto('#/levels');
  await page.reload();
  await expect(levelCard(page, 1)).toHaveText(/Cleared$/);
  await expect(levelCard(page, 2)).toContainText('Cleared · ★ unaided');
  await expect(levelCard(page, 3)).toContainText(/Cleared · best \+\d+\.5 · ★\sunaided/);
  await expect(levelCard(page, 4)).toContainText('Available');
  await expect(levelCard(page, 8)).toContainText('Expert · 13×13 · White against 3 stones · Clock 12:00');
  await expect(levelCard(page, 8)).toContainText('Locked');
  await expectAccessible(page);
});

test('an address does not open a locked level, until another tab earns it', async ({
  page,
  game,
  context,
}) => {
  for (const missing of ['0', '11', 'two']) {
    await page.goto(`./#/levels/${missing}`);
    await expect(game.status).toContainText('no such level');
  }
  await page.goto('#/levels/2');
  await expect(game.status).toContainText('It opens after level 1');
  await expect(game.board).toHaveCount(0);

  const other = new GamePage(await context.newPage());
  await other.page.goto('./#/levels/1');
  await other.point('D5').click();
  await expect(other.status).toContainText('cleared');
  await setHidden(page, false);
  await expect(game.board).toBeVisible();
});

test('an unfinished level and the free game are kept apart', async ({ page, game }) => {
  await reachLevel(game, 3);
  await game.play('E5');
  await page.goto('#/play');
  await expect(game.point('E5')).toHaveAccessibleName('E5, empty');
  await game.play('C3');
  await page.goto('#/levels');
  await page.reload();
  await expect(levelCard(page, 3)).toContainText('in progress');
  await levelCard(page, 3).click();
  await expect(game.point('E5')).toHaveAccessibleName(/^E5, black/);
  await expect(game.points('black')).toHaveCount(1);
});

test('a lost count says how far it fell short', async ({ page, game }) => {
  await game.open();
  await storeValue(page, 'levels', [{ level: 2, margin: 0, unaided: true }]);
  // 44 points against 37 and komi: Black loses by half a point.
  const wall = (columns: number[]) => columns.map((x, y) => y * 9 + x);
  const black = wall([4, 4, 4, 4, 4, 4, 4, 4, 3]).concat(7 * 9 + 3);
  const white = wall([5, 5, 5, 5, 5, 5, 5, 5, 4]).concat(8 * 9 + 5);
  const setup = { width: 9, height: 9, black, white, bots: { white: 'level-3' }, ending: 'asItStands' };
  const events = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));
  await game.restore({ version: 1, setup, events, undone: [], help: [], secondsUsed: 0 }, 'level-3');
  await page.goto('#/levels/3');
  await expect(game.status).toContainText('You fell 1.5 points short');
  await expect(game.status).not.toContainText('cleared');
  await game.button('Try again').click();
  await expect(game.points('black')).toHaveCount(0);
});

test('damaged progress is reported, and play goes on', async ({ page, game }) => {
  await game.open();
  await storeValue(page, 'levels', [{ level: 'three' }]);
  await page.goto('#/levels');
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(levelCard(page, 1)).toContainText('Available');
});

test('the clock runs only in sight and on turn, is never refunded, and loses at zero', async ({
  page,
  game,
}) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await reachLevel(game, 10);
  const clock = page.getByRole('timer');
  await expect(clock).toHaveText('8:00');
  await page.clock.fastForward(30_000);
  await expect(clock).toHaveText('7:30');

  await setHidden(page, true);
  await page.clock.fastForward(60_000);
  await setHidden(page, false);
  await page.clock.fastForward(10_000);
  await expect(clock).toHaveText('7:20');

  // Parts of a second add up. The bot's download is held, so that its turn lasts.
  await page.context().route('**/network/**', () => {});
  for (const point of ['C3', 'C11']) {
    await page.clock.runFor(500);
    await game.play(point);
    await page.clock.fastForward(5_000);
    await game.button('Undo').click();
    await expect(game.status).toContainText('Taken back');
  }
  await expect(clock).toHaveText('7:19');
  await page.reload();
  await expect(clock).toHaveText('7:19');

  await page.clock.fastForward(6 * 60_000 + 19_000);
  await expect(game.status).toContainText('60 seconds left');
  await page.clock.fastForward(60_000);
  await expect(clock).toHaveText('0:00');
  await page.clock.resume();
  await expect(game.status).toContainText('Your time ran out');
  await expect(game.button('Undo')).toBeDisabled();
  await expectAccessible(page);
  await game.button('Try again').click();
  await expect(clock).toHaveText(/8:00|7:\d\d/);
});

test('the first screen offers two players on one device', async ({ game }) => {
  await game.open();
  await game.button('Two players').press('Enter');
  await expect(game.point('E5')).toBeFocused();
  await game.play('E5 C3');
  await expect(game.point('C3')).toHaveAccessibleName(/^C3, white/);
});

test('the levels and the guide fit a phone 320 pixels wide', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await reachLevel(game, 10);
  for (const [address, heading] of [
    ['levels/10', 'Level 10: Five Stone Final'],
    ['levels', 'Levels'],
    ['guide', 'How to play Go'],
  ]) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole('heading', { name: heading, level: 2, exact: true })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  }
});
