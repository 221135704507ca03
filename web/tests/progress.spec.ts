// What a player has earned is neither lost nor given away.

import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { levelCard, reachLevel } from './support/levels';
import { readStores, storeValue } from './support/stores';

const PASSES = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));

/** A finished 9×9 game that Black has won by owning the whole board. */
function wonGame(bot: string) {
  const events = [{ type: 'move', colour: 'black', point: 40 }, ...PASSES.toReversed()];
  const setup = { width: 9, height: 9, ending: 'asItStands', bots: { white: bot } };
  return { version: 1, setup, events, undone: [], help: [], secondsUsed: 0 };
}

test('winning a Match me game that was left long ago counts once', async ({ game, page }) => {
  await game.open();
  const wins = [2, 4, 6].map((rung) => ({ id: `game-${rung}`, width: 9, height: 9, rung, result: 'won' }));
  await storeValue(page, 'matchMe', wins);
  await game.restore(wonGame('rung-2'));
  await expect(game.status).toContainText('Your rank');

  // Coming back to the finished game says so once.
  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(game.board).toBeVisible();
  await page.waitForTimeout(1000);
  expect((await game.status.innerText()).match(/Your rank/g)).toHaveLength(1);
});

test('a win stays unaided after Undo and Redo', async ({ game, page }) => {
  await game.restore(wonGame('rung-2'));
  await expect(game.status).toContainText('Your rank');
  await game.button('Undo').click();
  await expect(game.status).toContainText('Taken back');
  await game.button('Redo').click();
  await expect(game.status).toContainText(/Played again.*Your rank/);
  const history = (await readStores(page)).values.find(([key]) => key === 'matchMe');
  expect(history[1].value).toMatchObject([{ result: 'won' }]);
});

test('options that are folded away are still in view', async ({ game, page }) => {
  await game.open();
  await game.newGame({ more: { Handicap: '3 stones', Ending: 'Count as it stands' } });
  await expect(game.status).toContainText('White plays');
  await page.reload();
  await expect(page.getByLabel('Handicap', { exact: true })).toBeHidden();
  await page.getByLabel('Opponent').selectOption('Match me');
  const terms = '9×9 · 3 handicap stones · komi 0.5 · Count as it stands';
  await expect(page.getByText(terms, { exact: true })).toBeVisible();
  await game.button('New game').click();
  await expect(page.getByText(`This game · ${terms}`)).toBeVisible();
});

test('a missed puzzle earns no unaided star after a visit to the guide, or a reload', async ({
  game,
  page,
}) => {
  await page.goto('./#/levels/1');
  await game.point('A1').click();
  await expect(game.status).toContainText('Try again');
  await page.getByRole('listitem').getByRole('link', { name: 'Liberties' }).click();
  await expect(page.getByRole('heading', { name: 'The rules' })).toBeVisible();
  await page.goBack();
  await page.reload();
  await game.point('D5').click();
  await expect(game.status).toContainText('cleared');
  await page.goto('#/levels');
  await expect(levelCard(page, 1)).toHaveText(/Cleared$/);
});

test('a level in two windows is one game with one clock', async ({ game, page, context }) => {
  await context.route('**/network/**', () => {});
  await reachLevel(game, 8);
  await expect(page.getByRole('timer')).not.toHaveText('12:00');
  const other = new GamePage(await context.newPage());
  await other.page.goto('./#/levels/8');
  await expect(game.status).toContainText('being played in another window');
  const stopped = await page.getByRole('timer').innerText();
  await expect(other.page.getByRole('timer')).not.toHaveText(new RegExp(`12:00|${stopped}`));
  await game.point('C3').click();
  await other.play('G7');
  await expect(page.getByRole('timer')).toHaveText(stopped);

  await game.button('Play it here').click();
  await expect(game.point('G7')).toHaveAccessibleName(/white/);
  await expect(game.point('C3')).toHaveAccessibleName(/empty/);
  await expect(other.status).toContainText('being played in another window');
  expect((await readStores(page)).games).toHaveLength(1);
});

test('Play again draws “Either” afresh, also after a reload', async ({ game, page }) => {
  const draw = (value: number) => page.evaluate(`Math.random = () => ${value}`);
  await game.open();
  await draw(0.1);
  await game.newGame({ colour: 'Either' });
  await expect(game.status).toContainText('You are Black');
  await game.resign();
  await page.reload();
  await draw(0.9);
  await game.button('Play again').click();
  await expect(game.status).toContainText('You are White');
});

test('looking at a level again neither changes its date nor brings back a deleted game', async ({
  game,
  page,
  context,
}) => {
  await reachLevel(game, 3);
  await game.resign();
  const summaries = async () => (await readStores(page)).summaries;
  const before = await summaries();
  await page.reload();
  await expect.poll(async () => (await readStores(page)).games[0][1].revision).toBeGreaterThan(2);
  expect(await summaries()).toEqual(before);

  const other = new GamePage(await context.newPage());
  await other.page.goto('./#/games');
  await other.button('Delete').click();
  await expect(other.status).toContainText('deleted');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('Your turn')).toBeVisible();
  expect(await summaries()).toMatchObject([[expect.anything(), { result: null }]]);
});

test('resuming an older game of a level in another window stops the one here', async ({ game, context }) => {
  await reachLevel(game, 3);
  await game.play('E5');
  await game.button('Restart level').click();
  await game.button('Yes, restart').click();
  await expect(game.status).toContainText('You are Black');
  const other = new GamePage(await context.newPage());
  await other.page.goto('./#/games');
  await other.button('Resume').click();
  await expect(other.point('E5')).toHaveAccessibleName(/black/);
  await expect(game.status).toContainText('being played in another window');
});
