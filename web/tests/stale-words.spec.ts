// Nothing stays on screen once it has stopped being true, and nothing fails without saying why.

import { expect, test } from './support/fixtures';
import {
  backupOf,
  choose,
  openGames,
  openSgf,
  playedGame,
  releasedBackup,
  restore,
  rows,
} from './support/records';
import { fillStorage, readStores } from './support/stores';

test('“your unfinished game is kept” goes when that game is deleted', async ({ game, page }) => {
  await game.open();
  await game.play('E5');
  await game.newGame({});
  await expect(page.getByRole('alert')).toContainText('is kept');
  await page.getByRole('link', { name: 'Games' }).click();
  await game.button('Delete').click();
  await expect(game.status).toContainText('deleted');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(game.board).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('a tap’s preview goes with Pass, and with New game', async ({ game }) => {
    await game.open();
    await game.newGame({ size: '19×19', opponent: 'Two players' });
    for (const moveOn of [() => game.newGame({}), () => game.pass()]) {
      await game.point('D4').tap();
      await expect(game.button('Place at D4')).toBeVisible();
      await moveOn();
      await expect(game.button('Place at D4')).toBeHidden();
    }
  });
});

test('a move during the count is told of the count, and not to wait', async ({ game, page }) => {
  await page.route('**/network/**', () => {});
  const passes = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));
  await game.restoreDiagram('.X.\n...', {}, passes);
  await game.point('A1').click();
  await expect(game.status).toHaveText('No stone is played during the count.');
});

test('a game at the limit of its record says so, and can still be ended', async ({ game }) => {
  const groups = [
    {
      colour: 'black',
      stones: [1],
      life: 'alive',
      unsettled: false,
      proven: false,
      eyes: [],
      sharedLiberties: [],
    },
  ];
  const events = [
    ...['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 })),
    { type: 'verdict', verdict: { groups, openBorders: [] } },
    ...Array(19_996).fill({ type: 'toggle', point: 1 }),
    { type: 'dispute' },
  ];
  await game.restoreDiagram('.X.\n...', {}, events);
  await game.point('A1').click();
  await expect(game.status).toContainText('the limit of 20,000 moves');
  await game.resign();
});

test('Download says so when the SGF module does not load', async ({ game, page }) => {
  await game.open();
  await game.play('E5');
  await page.route('**/sgf-*.wasm', (route) => route.abort());
  await page.getByRole('link', { name: 'Games' }).click();
  await game.button('Download').click();
  await expect(game.status).toContainText('Nothing was downloaded');
});

test('a backup given to Open SGF is sent to Restore', async ({ page }) => {
  await openGames(page);
  await choose(page, 'Open an SGF file', 'mine.json', releasedBackup());
  await expect(page.getByRole('alert')).toHaveText(
    'mine.json did not open. It is a Ponnuki backup, not a game. Give it to “Restore a backup”.',
  );
  await expect(rows(page)).toHaveCount(0);
});

test('a collection that cannot be stored says how much was not kept', async ({ game, page }) => {
  await fillStorage(page, 'trees');
  await openSgf(page, '(;SZ[9]PB[One];B[ee])(;SZ[9]PB[Two])(;SZ[9]PB[Three])');
  await expect(page.getByRole('alert')).toHaveText([
    /storage is full/,
    'All 3 games were read, but none could be kept on this device.',
  ]);
  expect((await readStores(page)).imports).toEqual([]);
  await game.button('Look at the first game anyway').click();
  await expect(page.getByRole('heading', { name: /One/ })).toBeVisible();
});

test('Play offline says so when there is no room, and works once there is', async ({ game, page }) => {
  await fillStorage(page, 'files');
  await page.goto('./#/offline');
  await game.button('Download it now').click();
  await expect(page.getByRole('alert')).toContainText(
    'could not be kept, because this device’s storage is full',
  );
  await expect(game.status).not.toContainText('It is on this device');
  await page.evaluate('window.hasRoom = true');
  await game.button('Download it now').click();
  await expect(game.status).toContainText('It is on this device');
});

test('a restore that runs out of room says so, and can be finished later', async ({ game, page }) => {
  await fillStorage(page, 'games');
  await openGames(page);
  const backup = backupOf({ games: [playedGame('one', [40])] });
  await restore(page, backup);
  await expect(page.getByRole('alert')).toContainText('The backup does not fit');
  await page.evaluate('window.hasRoom = true');
  await restore(page, backup);
  await expect(game.status).toContainText('1 game added');
});

test('Escape leads back to the board from the far end of the panel', async ({ game, page }) => {
  await game.open();
  await game.point('C3').press('t');
  await expect(page.getByLabel('Coordinate')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(game.point('C3')).toBeFocused();
  await game.button('New game').press('Enter');
  await expect(game.board.locator(':focus')).toHaveCount(1);
});
