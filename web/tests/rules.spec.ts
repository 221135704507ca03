import { writeFileSync } from 'node:fs';
import { GtpEngine } from '../../tests/support/gtp-engine';
import { PONNUKI } from '../../tests/support/programs';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { downloaded, openGames, openSgf } from './support/records';

test('a Japanese game with byo-yomi outlives a killed tab, is counted, and reads back from its SGF', async ({
  game: first,
  context,
}) => {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(1000);
  await first.open();
  await first.newGame({
    opponent: 'Two players',
    more: { Width: '5', Height: '5' },
    terms: {
      Rules: 'Japanese rules',
      Clock: 'Japanese byo-yomi',
      'Main time': '1 min',
      Periods: '3',
      Period: '30 s',
    },
  });
  await first.play('C3');
  await context.clock.runFor(95_000);
  await first.play('D3');
  await context.clock.runFor(12_000);
  await first.play('C2 D2 C4 D4');
  const crashed = first.page.waitForEvent('crash');
  (await context.newCDPSession(first.page)).send('Page.crash').catch(() => {});
  await crashed;
  await first.page.close();

  const page = await context.newPage();
  const game = new GamePage(page);
  const clocks = page.getByRole('timer');
  const times = ['0:48 + 3 × 30 s', '0:30 2 periods'];
  await game.open();
  await game.button('Resume').click();
  await expect(clocks).toHaveText(times);
  await game.play('C1 D1 C5 D5');
  await game.pass();
  await game.play('A3');
  await game.pass();
  await game.pass();
  // Black has 10 points and a dead stone. White has 5 points and 6.5 komi.
  await expect(
    page
      .getByRole('row', { name: /^Prisoners/ })
      .getByRole('cell')
      .first(),
  ).toHaveText('+ 1');
  await game.button('Accept the count').click();
  await expect(game.status).toHaveText('White wins by 0.5 points.');

  await context.clock.resume();
  await openGames(page);
  const sgf = await downloaded(page.getByRole('button', { name: 'Download' }).first());
  for (const property of [
    'RU[Japanese]',
    'KM[6.5]',
    'RE[W+0.5]',
    'TM[60]',
    'OT[3x30 byo-yomi]',
    'BL[48]',
    'OW[2]',
  ])
    expect(sgf).toContain(property);
  await openSgf(page, sgf);
  await expect(clocks.first()).toBeVisible();
  await page.keyboard.press('End');
  await expect(clocks).toHaveText(times);
  await expect(page.getByRole('main')).toContainText(/White (wins|won) by 0\.5/);

  const file = test.info().outputPath('game.sgf');
  writeFileSync(file, sgf);
  using engine = new GtpEngine(PONNUKI, []);
  await engine.ask(`loadsgf ${file}`);
  expect(await engine.ask('final_score')).toBe('W+0.5');
});

test('capture Go ends with the first stone taken', async ({ game }) => {
  await game.open();
  await game.newGame({ opponent: 'Two players', terms: { Rules: 'Capture Go, first stone' } });
  await game.play('A2 A1');
  await game.point('B1').click();
  await expect(game.status).toContainText('Black wins');
});

test('Black may place the handicap stones anywhere, and White then moves', async ({ game, page }) => {
  await game.open();
  await page.getByText('Handicap, komi and more').click();
  await page.getByLabel('Black places the handicap stones freely').check();
  await game.newGame({ more: { Handicap: '3 stones' } });
  for (const [index, point] of ['B2', 'B3', 'H8'].entries()) {
    await expect(game.points('white')).toHaveCount(0);
    await game.point(point).click();
    await expect(game.points('black')).toHaveCount(index + 1);
  }
  await expect(game.points('white')).toHaveCount(1);
});
