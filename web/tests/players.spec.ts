import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { asText, csvOf } from '../src/screens/players/csv';
import { expect, expectAccessible, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { choose, downloaded, expectFitsWidth, openGames, rows } from './support/records';
import { FIRST_RELEASE, layFirstRelease } from './support/released';
import { sharedLink } from './support/sharing';
import { readStores } from './support/stores';

test.use({ viewport: { width: 360, height: 560 } });

function rowOf(page: Page, name: string) {
  return page.locator('.player-rows > li').filter({ has: page.getByRole('heading', { name }) });
}

async function addPlayers(page: Page, ...names: string[]) {
  await page.goto('./#/players');
  for (const name of names) {
    await page.locator('.name-form input').fill(name);
    await page.keyboard.press('Enter');
    await expect(rowOf(page, name)).toBeVisible();
  }
}

async function playAs(page: Page, name: string) {
  await page.goto('./#/players');
  await rowOf(page, name).getByRole('button', { name: 'Play as this player' }).click();
  await expect(page.getByRole('link', { name: `${name}: change player` })).toBeVisible();
  await expect(page.getByRole('grid')).toBeVisible();
}

test('each player has their own games and settings, and a new tab asks who is playing', async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.play('E5');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ponnuki');
  await addPlayers(page, 'Ana', 'Ben');
  await page.locator('.name-form input').fill(' ａｎａ ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('There is already a player called');
  await expectFitsWidth(page);
  await expectAccessible(page);

  await playAs(page, 'Ben');
  await expect(game.points('black')).toHaveCount(0);
  await game.play('C3');
  await page.getByRole('link', { name: 'Language' }).click();
  await game.button('Deutsch').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');

  const other = new GamePage(await context.newPage());
  await other.page.goto('./');
  await expect(other.page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  await expectAccessible(other.page);
  await other.button('Ana').click();
  await expect(other.points('black')).toHaveAccessibleName(/^E5/);
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ben');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('the released database is the first player’s, whole, wherever the tab is killed', async ({
  browser,
}) => {
  const kills = {
    'as the database is upgraded': ['IDBDatabase', 'createObjectStore', 'ponnuki'],
    'as the first player is named': ['IDBObjectStore', 'put', 'ponnuki-roster'],
    'as the second is added': ['IDBDatabase', 'createObjectStore', 'ponnuki-player'],
  };
  for (const [when, trap] of Object.entries(kills)) {
    const context = await browser.newContext();
    const doomed = await context.newPage();
    await layFirstRelease(doomed);
    const session = await context.newCDPSession(doomed);
    await session.send('Debugger.enable');
    session.on('Debugger.paused', () => session.send('Page.crash').catch(() => {}));
    await doomed.addInitScript(([type, method, database]) => {
      const original = window[type].prototype[method];
      window[type].prototype[method] = function (...args) {
        const result = original.apply(this, args);
        const { name } = this.transaction?.db ?? this;
        // biome-ignore lint/suspicious/noDebugger: it holds the tab inside the transaction until it is killed.
        if (name.replace(/(?<=player)-.*/, '') === database) debugger;
        return result;
      };
    }, trap);
    await Promise.all([doomed.waitForEvent('crash'), addPlayers(doomed, 'Ana', 'Ben').catch(() => {})]);
    await doomed.close();

    const page = await context.newPage();
    await page.goto('./#/players');
    await expect(page.locator('.name-form input')).toBeVisible();
    await addPlayers(page, ...((await rowOf(page, 'Ana').isVisible()) ? [] : ['Ana']), 'Ben');
    const stores = await readStores(page);
    for (const store of ['games', 'trees', 'imports', 'reviews', 'puzzles', 'slots', 'setAside'])
      expect(stores[store], `${store}, killed ${when}`).toEqual(FIRST_RELEASE[store]);
    await expect(page.getByRole('row', { name: /^Ana/ }).getByRole('cell').nth(2), when).toHaveText('7');
    await context.close();
  }
});

test('a class is tabled, backed up and restored, and deleting one offers their backup', async ({
  game,
  page,
  browser,
}) => {
  await layFirstRelease(page);
  await addPlayers(page, 'Ana', '=1+1', '李, "Li"');
  await playAs(page, '=1+1');
  await game.play('E5');
  await game.resign();
  await page.goto(await sharedLink(page));
  await expect(page.getByRole('heading', { name: /=1\+1.*Easy/ })).toBeVisible();
  await page.goto('#/players');
  const [, ...lines] = (await downloaded(game.button('Download as CSV'))).trim().split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/^"'=1\+1",[^,]*,0,0,0,,1,"\d{4}-\d\d-\d\d"$/),
    expect.stringMatching(/^"Ana",[^,]*,0,7,/),
    '"李, ""Li""",,0,0,0,,0,',
  ]);

  const saving = page.waitForEvent('download');
  await game.button('Back up all players').press('Enter');
  const archive = await readFile(await (await saving).path());
  const other = await browser.newPage();
  await other.goto('./#/players');
  await choose(other, 'Restore players', 'class.zip', archive);
  await expect(other.getByRole('status')).toContainText('Restored:');
  const rowsOf = async (each: Page) =>
    (await each.getByRole('row').allInnerTexts()).filter((row) => !row.startsWith('First player'));
  await expect.poll(() => rowsOf(other)).toEqual(await rowsOf(page));
  await other.close();

  await rowOf(page, 'Ana').getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(page.getByRole('alert')).toContainText('Delete Ana');
  const backup = await downloaded(game.button('Download a backup first'));
  await game.button('Delete for good').press('Enter');
  await expect(game.status).toContainText('Ana is deleted.');
  expect((await readStores(page)).games).toEqual([]);
  await choose(page, 'Restore players', 'backup.json', backup);
  await expect(game.status).toContainText('Restored: Ana.');
  await playAs(page, 'Ana');
  await openGames(page);
  await expect(rows(page).filter({ hasText: 'Rung 2' })).toContainText('resignation');
});

test('a name that a spreadsheet would take for a formula, a number or a date stays text', () => {
  const names = ['=A1', '+x', '-x', '@x', '＝x', '007', 'May 5', 'TRUE', "'tis"];
  expect(names.map(asText)).toEqual(names.map((name) => `'${name}`));
  expect(csvOf([[asText('Ana-Lu'), 3, undefined]])).toBe('\ufeff"Ana-Lu",3,\r\n');
});
