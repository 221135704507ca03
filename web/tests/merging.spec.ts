// A backup carried back and forth between two browsers, and files of every size and order.

import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import {
  backUp,
  backupOf,
  choose,
  downloaded,
  openGames,
  openSgf,
  playedGame,
  releasedBackup,
  restore,
  rows,
} from './support/records';
import { readStores } from './support/stores';

test.beforeEach(({ page }) => page.route('**/network/**', (route) => route.abort()));

async function addVariation(game: GamePage, row: string, point: string) {
  await openGames(game.page);
  await rows(game.page).filter({ hasText: row }).getByRole('link', { name: 'Review' }).click();
  await game.button('To the start').click({ force: true });
  await game.play(point);
  await openGames(game.page);
}

test('variations made in two browsers meet in both, and no game becomes two', async ({
  game,
  page,
  browser,
  site,
}) => {
  await openGames(page);
  await restore(page, backupOf({ games: [playedGame('played', [40, 41])] }));
  await expect(rows(page)).toHaveCount(1);
  await openSgf(page, '(;SZ[9]PB[Ana];B[ee]C[kept];W[cc];B[gg])');
  await expect(game.board).toBeVisible();
  for (const row of ['Ana', '2 moves']) await addVariation(game, row, 'A1');

  const second = new GamePage(await (await browser.newContext({ baseURL: site })).newPage());
  await second.page.route('**/network/**', (route) => route.abort());
  await openGames(second.page);
  await restore(second.page, await backUp(page));
  await expect(second.status).toContainText('2 games added');

  for (const row of ['Ana', '2 moves']) {
    await addVariation(game, row, 'B1');
    await addVariation(second, row, 'C1');
  }
  // The played game goes on as well, so its two trees end at different moves.
  await game.button('Resume').click();
  await game.play('G7');
  await addVariation(game, '3 moves ·', 'D1');
  const backup = await backUp(page);
  await restore(second.page, backup);
  await expect(second.status).toContainText('New variations came for 2 games');
  await expect(rows(second.page)).toHaveCount(2);
  for (const row of await rows(second.page).all()) {
    const sgf = await downloaded(row.getByRole('button', { name: 'Download' }));
    for (const move of ['B[ai]', 'B[bi]', 'B[ci]']) expect(sgf).toContain(move);
  }
  await restore(second.page, backup);
  await expect(second.status).toHaveText('The backup is restored: 0 games added.');
  await second.page.context().close();
});

test('two different records under one id are both kept, once', async ({ game, page }) => {
  await openGames(page);
  for (const [move, added, count] of [
    ['aa', 1, 1],
    ['bb', 1, 2],
    ['bb', 0, 2],
  ] as const) {
    await restore(page, backupOf({ trees: [{ version: 1, id: 'same', sgf: `(;SZ[9];B[${move}])` }] }));
    await expect(game.status).toContainText(`: ${added} game`);
    await expect(rows(page)).toHaveCount(count);
  }
});

test('a backup that another program has sorted and indented restores like the original', async ({
  game,
  page,
}) => {
  const original = JSON.parse(String(releasedBackup()));
  await openGames(page);
  await restore(page, JSON.stringify(Object.fromEntries(Object.entries(original).toReversed()), null, '\t'));
  await expect(game.status).toContainText('2 games added');
  const { imports, slots, setAside } = JSON.parse(await backUp(page));
  expect({ imports, slots, setAside }).toEqual({
    imports: original.imports,
    slots: original.slots,
    setAside: [],
  });
});

test('a list that only a later release knows is set aside, and not dropped', async ({ page }) => {
  await openGames(page);
  await restore(page, backupOf({ lessons: [{ id: 'ko' }] }));
  await expect(page.getByRole('alert')).toContainText('Set aside and kept: 1 item');
  expect((await readStores(page)).setAside).toMatchObject([[1, { key: 'lessons', content: { id: 'ko' } }]]);
});

test('a large backup is gzipped, restores whole, and is refused whole when cut short', async ({
  game,
  page,
}, testInfo) => {
  const comment = 'x'.repeat(2 ** 20);
  const trees = Array.from({ length: 34 }, (_, n) => ({
    version: 1,
    id: `tree-${n}`,
    sgf: `(;SZ[9]C[${comment}])`,
  }));
  await openGames(page);
  await restore(page, backupOf({ trees }));
  await expect(game.status).toContainText('34 games added', { timeout: 120_000 });
  const saving = page.waitForEvent('download');
  await game.button('Back up everything').click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toMatch(/\.json\.gz$/);
  const packed = await readFile(await saved.path());
  expect(JSON.parse(String(gunzipSync(packed))).trees).toHaveLength(34);

  await page.evaluate(
    () =>
      new Promise((resolve) => Object.assign(indexedDB.deleteDatabase('ponnuki'), { onsuccess: resolve })),
  );
  await page.reload();
  await restore(page, packed.subarray(0, -2000));
  await expect(page.getByRole('alert')).toContainText('cut short', { timeout: 120_000 });
  await expect(rows(page)).toHaveCount(0);
  await choose(page, 'Restore a backup', testInfo.title, packed);
  await expect(game.status).toContainText('34 games added', { timeout: 120_000 });
});

test('odd characters in a comment survive a backup, so that its record still merges', async ({
  game,
  page,
}) => {
  await openSgf(page, '(;SZ[9]C[a\n\ufeffb\u2028 \ufeff𠮷"];B[ee])');
  await expect(game.board).toBeVisible();
  await openGames(page);
  await restore(page, await backUp(page));
  await expect(game.status).toHaveText('The backup is restored: 0 games added.');
});

test('a restore that ends after the player has left the list tells them where they are', async ({ page }) => {
  const module = Promise.withResolvers<void>();
  await page.route('**/sgf-*.wasm', (route) => module.promise.then(() => route.continue()));
  await openGames(page);
  await restore(page, backupOf({ games: [playedGame('one', [40])] }));
  await page.getByRole('link', { name: 'About and credits' }).click();
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeHidden();
  await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
  module.resolve();
  await expect(page.getByRole('alert')).toHaveText('The backup is restored: 1 game added.');
});
