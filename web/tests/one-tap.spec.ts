// A second tap never lands on what the first revealed, and whatever destroys something asks or can be undone.

import type { Locator } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { reachLevel } from './support/levels';
import { backupOf, openGames, releasedPuzzle, restore, rows } from './support/records';
import { readStores, storeValue } from './support/stores';

/** The second half comes once `between` has seen what the first did, however long a busy machine takes. */
async function doubleClick(target: Locator, between: () => Promise<unknown>) {
  await target.hover();
  const { mouse } = target.page();
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    if (clickCount === 1) await between();
  }
}

const DEAD_STONE = `
  . X . X O . O
  X X X X O O O
  . O . X O . O`;

test('a double tap on Pass stops at the warning', async ({ game }) => {
  await game.restoreDiagram(DEAD_STONE, { ending: 'asItStands' });
  await doubleClick(game.button('Pass'), () => expect(game.status).toContainText('Press Pass again'));
  await game.button('Keep playing').click();
  await expect(game.status).toHaveText('Black to play.');
});

test('a double tap on Pass passes for one player, by mouse or by finger', async ({ game, page }) => {
  await game.open();
  await storeValue(page, 'settings', { warnBeforePass: false });
  await game.restoreDiagram(DEAD_STONE, { ending: 'asItStands' });
  await doubleClick(game.button('Pass'), () => expect(game.status).toHaveText('Black passes.'));
  await game.play('A1');

  // Sent from inside the page, where a busy machine cannot come between the two.
  await game.button('Pass').evaluate((pass) => {
    const taps = [1, 2].map(() => new PointerEvent('click', { bubbles: true, pointerType: 'touch' }));
    for (const tap of taps) pass.dispatchEvent(tap);
  });
  await expect(game.status).toHaveText('Black passes.');
  await expect(page.getByText('White to play')).toBeVisible();
});

test('a double tap on Undo is meant twice', async ({ game }) => {
  await game.open();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5 C3 G7');
  await game.button('Undo').dblclick();
  await expect(game.points('empty')).toHaveCount(80);
});

test('a double tap on Remove removes one moment, and that can be undone', async ({ game, page }) => {
  const puzzles = ['one/14', 'two/14'].map((id) => ({ ...releasedPuzzle(), id }));
  await openGames(page);
  await restore(page, backupOf({ puzzles }));
  await page.getByRole('link', { name: /Practice 2 moments/ }).click();
  await doubleClick(game.button('Remove').first(), () => expect(game.status).toContainText('1 moment'));
  await expect(rows(page)).toHaveText([/Removed/, /Solve/]);
  await game.button('Undo').click();
  await expect(game.status).toContainText('2 moments');
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test('Resign asks first, and outlasts the bot’s reply', async ({ game, page }) => {
  await game.open();
  await game.point('E5').click();
  await doubleClick(game.button('Resign'), () => expect(game.button('Yes, resign')).toBeVisible());
  await expect(game.points('white')).toHaveCount(1);
  await expect(game.status).toContainText('Resign this game?');
  await expectAccessible(page);
  await game.button('Keep playing').click();
  await expect(page.getByText('Your turn')).toBeVisible();
  expect((await readStores(page)).values.map(([key]) => key)).not.toContain('matchMe');
});

test('two players who are counting are asked who resigns', async ({ game }) => {
  const passes = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5 }, passes);
  await expect(game.button('Accept the count')).toBeVisible();
  await game.button('Resign').click();
  await expect(game.status).toHaveText('Who resigns?');
  await expect(game.button('Black resigns')).toBeVisible();
  await game.button('White resigns').click();
  await expect(game.status).toHaveText('White resigns. Black wins.');
});

test('Restart level asks first, and the game so far is kept', async ({ game, page }) => {
  await reachLevel(game, 3);
  await game.play('E5');
  await game.button('Restart level').click();
  await expect(game.status).toContainText('The game so far stays in your games.');
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
  await game.button('Yes, restart').click();
  await expect(game.points('empty')).toHaveCount(81);
  await openGames(page);
  await expect(rows(page)).toHaveText([/Level 3.*Unfinished/]);
});

test('a point typed on the board goes to that point, whatever its letter would do alone', async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open();
  await game.newGame({ size: '19×19', opponent: 'Two players' });
  await game.point('K10').focus();
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const [index, name] of ['Q16', 'P4', 'N3', 'R17', 'H8', 'E5', 'S2', 'T16'].entries()) {
    await page.keyboard.type(name.toLowerCase());
    await expect(game.point(name)).toBeFocused();
    await page.clock.runFor(2000);
    await page.keyboard.press('Enter');
    await expect(game.status).toHaveText(`${index % 2 ? 'White' : 'Black'} plays ${name}.`);
  }
  expect((await readStores(page)).games.at(-1)[1].record.help).toEqual([]);

  // Someone who types slowly is asked, and their Enter is the answer that changes nothing.
  await page.keyboard.press('q');
  await page.clock.runFor(2000);
  await expect(game.status).toHaveText('Resign this game?');
  await page.keyboard.type('16\n');
  await expect(game.status).toHaveText('Black to play.');
});
