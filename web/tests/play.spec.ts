import { expect, expectAccessible, test } from './support/fixtures';

test('a first visit is a 9×9 game as Black against Easy, played by mouse to its result', async ({
  game,
  page,
}) => {
  await game.open();
  await expect(game.status).toContainText('9×9. You are Black, against Easy.');
  await expect(game.board.getByRole('gridcell')).toHaveCount(81);
  await expectAccessible(page);

  await game.point('E5').hover();
  await expect(page.locator('.stone.ghost')).toHaveCount(1);
  await game.play('E5');
  await expect(game.board.getByRole('gridcell', { name: /^E5, black/ })).toBeVisible();
  await expect(game.status).toContainText('White plays');
  await expect(game.points('last move')).toHaveAccessibleName(/white/);

  await game.playOut();
  await expect(game.status).toContainText(/(Black|White) wins by \d+\.5 points/);
  await expectAccessible(page);
});

test('two players finish a game by keyboard alone', async ({ game, page }) => {
  await game.restoreDiagram('...\n...\n...', { komi: 0.5, ending: 'asItStands' });
  while (!(await game.point('B2').evaluate((point) => point === document.activeElement))) {
    await page.keyboard.press('Tab');
  }
  const steps = [
    ['Enter', 'Black plays B2.'],
    ['ArrowUp ArrowUp Home Space', 'White plays A3.'],
    ['ArrowRight Enter', 'Black plays B3.'],
    ['ArrowLeft l', 'This white stone is in atari, with 1 liberty: A2.'],
    ['PageDown End Enter', 'White plays C1.'],
    ['u', 'Taken back. White to play.'],
    ['r', 'Played again. White plays C1.'],
    ['Home ArrowUp Enter', 'Black plays A2 and captures 1 stone.'],
    ['q', 'Resign this game?'],
    ['Shift+Tab Enter', 'White resigns. Black wins.'],
    ['n', 'You are Black, against Easy.'],
  ];
  for (const [keys, said] of steps) {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await expect(game.status).toContainText(said);
  }
});

test('a refused move says why', async ({ game, page }) => {
  await game.restoreDiagram(`
    . O . . .
    O . . . .
    . . X O .
    . X O . O
    . . X O .`);
  await game.point('A5').click();
  await expect(game.status).toContainText('A5 would be suicide');
  await game.point('B5').click();
  await expect(game.status).toContainText('B5 is occupied. This white stone has 3 liberties: A5, C5, B4.');
  await expect(game.points('liberty')).toHaveCount(3);
  await game.play('D2');
  await expect(page.getByText('1 captured')).toBeVisible();
  await game.point('C2').click();
  await expect(game.status).toContainText('C2 repeats an earlier position');
  await expect(game.point('C2')).toHaveAccessibleName('C2, empty');
});

test('a setting marks groups in atari, and outlives a reload', async ({ game, page }) => {
  await game.restoreDiagram('OX.\n...\n...');
  await expect(game.points('in atari')).toHaveCount(0);
  await page.getByText('Settings and keys').click();
  await page.getByLabel('Mark groups in atari').check();
  await game.play('C1');
  await page.reload();
  await expect(game.points('in atari')).toHaveAccessibleName(/^A3, white/);
});

test('Undo returns to the player’s own turn, also out of a finished game', async ({ game }) => {
  await game.open();
  await game.play('E5');
  await expect(game.points('white')).toHaveCount(1);
  await game.resign();
  await expect(game.status).toContainText('Black resigns. White wins.');
  await game.button('Undo').click();
  await expect(game.status).toContainText('Black to play');
  await game.button('Undo').click();
  await expect(game.points('empty')).toHaveCount(81);
  await expect(game.button('Undo')).toBeDisabled();
  await game.button('Redo').click();
  await expect(game.points('empty')).toHaveCount(79);
});

test('a reply that was on its way is dropped by Undo', async ({ game }) => {
  await game.open();
  await game.newGame({ size: '19×19', opponent: 'Hard' });
  await game.play('Q16');
  await game.button('Undo').click();
  await expect(game.points('empty')).toHaveCount(361);
  await game.play('D4');
  await expect(game.status).toContainText('White plays');
  await expect(game.points('empty')).toHaveCount(359);
});

test('New game keeps the game in progress', async ({ game, page }) => {
  await game.open();
  await game.play('E5');
  await game.newGame({ size: '13×13', colour: 'White' });
  await expect(game.status).toContainText('Black plays');
  await expect(page.getByRole('alert')).toHaveText('Your unfinished game is kept.');
  await game.button('Go back to it').click();
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
  await page.reload();
  await expect(game.board.getByRole('gridcell')).toHaveCount(81);
});

test('Play again repeats the game just played, whatever the form holds', async ({ game, page }) => {
  await game.open();
  await game.newGame({ size: '13×13', opponent: 'Medium' });
  await page.getByLabel('Opponent').selectOption('Hard');
  await game.resign();
  await game.button('Play again').click();
  await expect(game.status).toContainText('13×13. You are Black, against Medium.');
});

test('after a click on a button that vanishes, Space places no stone', async ({ game, page }) => {
  await game.open();
  await game.button('Two players').click();
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('Space');
  await game.play('C3');
  await expect(game.points('empty')).toHaveCount(80);
});

test('handicap, komi and other sizes', async ({ game, page }) => {
  await game.open();
  await game.newGame({ opponent: 'Two players', more: { Handicap: '3 stones' } });
  await expect(game.points('black')).toHaveCount(3);
  await expect(game.status).toContainText('White to play');
  await expect(page.getByLabel('Komi', { exact: true })).toHaveValue('0.5');

  for (const Komi of ['6.3', 'six', '', '1001']) {
    await game.newGame({ more: { Komi } });
    await expect(page.getByRole('alert')).toContainText('Komi must be a whole or half number');
  }
  await expectAccessible(page);

  await page.getByLabel('Komi', { exact: true }).fill('6.5');
  await expect(page.getByRole('alert')).toBeHidden();
  await game.newGame({ more: { Width: '5', Height: '3', Komi: ' ６,５', Ending: 'Count as it stands' } });
  await expect(game.points('empty')).toHaveCount(15);
  await game.pass();
  await game.pass();
  await expect(game.status).toContainText('White wins by 6.5 points.');
});

test('every shape of window fits, light and dark', async ({ game, page }) => {
  await game.open();
  await game.newGame({ size: '19×19' });
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(game.button('Pass')).toBeInViewport({ ratio: 1 });
  }
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});
