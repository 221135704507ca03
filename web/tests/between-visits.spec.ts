// What may happen to a site while its player is away: a new release, or the browser clearing its storage.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUILD } from '../../tests/support/programs';
import { expect, test } from './support/fixtures';
import type { GamePage } from './support/game-page';
import { fetchUpdate, returnUntil, visitUntilSaved } from './support/offline';
import { backUp, restore, rows } from './support/records';
import { staticHost } from './support/static-host';

test.use({ serviceWorkers: 'allow' });

/** scripts/build-release leaves it there. */
const RELEASED_SITE = 'release/site';

/** The name of a site's main script holds its hash, so it tells the versions apart. */
async function expectVersion(page: Page, site: string) {
  const [, script] = readFileSync(join(BUILD, site, 'index.html'), 'utf8').match(/<script [^>]*src="(.+?)"/);
  expect(await page.locator('script[src]').getAttribute('src')).toBe(script);
}

function board(game: GamePage) {
  return game.page.getByRole('gridcell').evaluateAll((points) => points.map((point) => point.ariaLabel));
}

async function beginSavedVisit(page: Page, address: string) {
  await visitUntilSaved(page, address);
  await page.goto(`${address}#/play`);
}

async function playAnyCorner(game: GamePage) {
  const stones = await game.points('white').count();
  await game.page
    .getByRole('gridcell', { name: /^[CG][37], empty/ })
    .first()
    .click();
  await expect(game.points('white')).toHaveCount(stones + 1);
}

test('a game begun on the last release goes on through the update to this one', async ({ game, page }) => {
  test.skip(existsSync(join(BUILD, 'release/no-history')), 'this checkout lacks the last release’s commit');
  using host = await staticHost({ site: RELEASED_SITE });
  await beginSavedVisit(page, host.address());
  await playAnyCorner(game);

  host.upload('site');
  await fetchUpdate(page, host.address());
  // The old page goes on working, though its files have left the host, and can still get the network.
  await page.reload();
  await expectVersion(page, RELEASED_SITE);
  await game.button('Download it now').click();
  await expect(game.status).toContainText('The network is on this device');
  await page.goto(`${host.address()}#/games`);
  await expect(rows(page)).toHaveText([/2 moves/]);
  await page.goto(`${host.address()}#/play`);
  await playAnyCorner(game);
  const before = await board(game);

  await returnUntil(page, host.address(), () => expectVersion(page, 'site'));
  await expect.poll(() => board(game)).toEqual(before);
  await game.playOut();
  await game.newGame({ opponent: 'Expert', colour: 'White' });
  await expect(game.points('black')).toHaveCount(1);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(host.networkDownloads(), 'the copy that the release stored is still used').toBe(1);
});

async function evict(page: Page, address: string, storageTypes: string) {
  const devtools = await page.context().newCDPSession(page);
  await page.goto('about:blank');
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(address).origin, storageTypes });
}

test('after the browser evicts everything, the site starts afresh and a backup brings the game back', async ({
  game,
  page,
}) => {
  using host = await staticHost();
  await beginSavedVisit(page, host.address());
  await game.newGame({ opponent: 'Expert' });
  await playAnyCorner(game);
  const before = await board(game);
  await page.goto(`${host.address()}#/games`);
  const backup = await backUp(page);

  await evict(page, host.address(), 'all');
  await page.goto(host.address());
  await expect(game.points('empty')).toHaveCount(81);
  await expect(page.getByLabel('Opponent')).toHaveValue('easy');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await visitUntilSaved(page, host.address());
  await expect(game.button('Download it now'), 'it does not claim to have the network').toBeVisible();

  await page.goto(`${host.address()}#/games`);
  await restore(page, backup);
  await game.button('Resume').click();
  await expect.poll(() => board(game)).toEqual(before);
  await playAnyCorner(game);
  expect(host.networkDownloads()).toBe(2);

  host.stop();
  await page.reload();
  await expect(game.points('white')).toHaveCount(2);
});

test('when only the saved files are evicted, the page comes from the host and has the game', async ({
  game,
  page,
}) => {
  using host = await staticHost();
  await beginSavedVisit(page, host.address());
  await playAnyCorner(game);
  await expect(game.status).toContainText('White plays');
  const before = await board(game);

  await evict(page, host.address(), 'cache_storage');
  await page.goto(host.address());
  await expect.poll(() => board(game)).toEqual(before);
  await playAnyCorner(game);
});
