import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { setHidden } from './support/levels';
import { expectFitsWidth, openSgf } from './support/records';
import { readStores } from './support/stores';

const BYO_YOMI = { Clock: 'Japanese byo-yomi', 'Main time': '1 min', Periods: '3', Period: '30 s' };

function clockOf(page: Page, side: string) {
  return page.getByRole('timer', { name: side });
}

/** Stops time, and counts the tones that are sounded. */
async function takeOverTime(page: Page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { tones: 0 });
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
}

test('byo-yomi is counted down, renewed by a move, and lost period by period', async ({ game, page }) => {
  await takeOverTime(page);
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open();
  await game.newGame({ opponent: 'Two players', terms: BYO_YOMI });
  const white = clockOf(page, 'White');
  await page.clock.runFor(5000);
  await expect(clockOf(page, 'Black')).toHaveText('1:00 + 3 × 30 s');
  await game.play('E5');
  await page.clock.fastForward(60_000);
  await expect(white).toHaveText('0:30 3 periods');
  await expect(game.status).toContainText('Byo-yomi: 3 periods left.');

  const tones = () => page.evaluate(() => window.tones);
  await page.clock.fastForward(19_000);
  const before = await tones();
  await page.clock.runFor(4000);
  await expect(game.status).toContainText('10 seconds left.');
  expect((await tones()) - before).toBe(4);
  await expect(game.button('Pass')).toBeInViewport({ ratio: 1 });
  await expectFitsWidth(page);

  await game.play('C3 G7');
  await expect(white).toHaveText('0:30 3 periods');
  await page.clock.fastForward(61_000);
  await expect(white).toHaveText('0:29 last period');
  await page.clock.fastForward(29_000);
  await expect(game.status).toContainText('Black wins on time.');
  await page.clock.resume();
  await expectAccessible(page);
});

test('a pause, a hidden tab and a reload hide the board, and neither cost nor give time', async ({
  game,
  page,
}) => {
  await takeOverTime(page);
  await game.open();
  await game.newGame({ opponent: 'Two players', terms: { Clock: 'Fischer' } });
  await game.play('E5');
  const white = clockOf(page, 'White');
  await expect(clockOf(page, 'Black')).toContainText('5:10');
  const stored = async () =>
    (await readStores(page)).games.map(([, { record }]) => record.timeLeft.white?.seconds);
  // The test's clock runs faster than the disk.
  const reload = () =>
    expect
      .poll(stored)
      .toContainEqual(expect.closeTo(270))
      .then(() => page.reload());
  const leavings = [() => game.button('Pause').click(), () => setHidden(page, true), reload];
  for (const [index, leave] of leavings.entries()) {
    await page.clock.runFor(10_000);
    await expect(white).toContainText(`4:${5 - index}0`);
    await leave();
    await expect(game.status).toContainText('paused');
    await expect(game.points('black')).toHaveCount(0);
    await page.clock.fastForward(600_000);
    await setHidden(page, false);
    await game.button('Resume').click();
    await expect(game.points('black')).toHaveCount(1);
    await expect(white).toContainText(`4:${5 - index}0`);
  }
});

test('a bot plays on a clock of its own, which may differ from the person’s', async ({ game, page }) => {
  await game.open();
  await game.newGame({ terms: { Clock: 'Absolute' } });
  await page.getByLabel('Give White a different time').check();
  await game.newGame({ terms: { 'White’s clock': 'Canadian' } });
  await page
    .getByRole('group', { name: 'White’s clock' })
    .getByLabel('Main time')
    .selectOption({ label: '0 min' });
  await game.button('New game').click();
  await game.play('E5');
  await expect(clockOf(page, 'White')).toContainText('24 stones');
  await expect(clockOf(page, 'Your')).toHaveText(/^9:\d\d$/);
});

test('a server’s record shows its clocks move by move', async ({ game, page }) => {
  await openSgf(page, '(;SZ[9]TM[60]OT[25/300 Canadian];B[ee]BL[41.2];W[cc]WL[280]OW[24])');
  await expect(clockOf(page, 'Black')).toContainText('1:00');
  await expect(page.getByText('1 min + 25 stones in 5 min')).toBeVisible();
  await game.page.keyboard.press('End');
  await expect(clockOf(page, 'Black')).toContainText('0:42');
  await expect(clockOf(page, 'White')).toHaveText('4:40 24 stones');
});
