// Chromium stands in for browsers that cannot be run here, by showing what their documentation says they show.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { openSgf } from './support/records';
import { staticHost } from './support/static-host';
import { storeValue } from './support/stores';

function poseAs(values: object) {
  for (const [name, value] of Object.entries(values)) Object.defineProperty(navigator, name, { value });
}

test('without toWellFormed or userActivation, as in Firefox 115, files open and stones sound', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    delete String.prototype.toWellFormed;
    delete Navigator.prototype.userActivation;
  });
  await game.open();
  await storeValue(page, 'settings', { sounds: true });
  await page.reload();
  await game.play('E5');
  await expect(game.status).toContainText('White plays');
  await openSgf(page, '(;SZ[9]PB[Ana])');
  await expect(page.getByRole('heading', { name: /Ana/ })).toBeVisible();
});

test('a browser that is too old is told that, and not to check its connection', async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('This browser is too old');
});

for (const [vendor, warnings] of [
  ['Apple Computer, Inc.', 1],
  ['Google Inc.', 0],
] as const) {
  test(`in another site’s frame, a browser by ${vendor} gets ${warnings} warning`, async ({ page, site }) => {
    using host = await staticHost();
    writeFileSync(join(host.root, 'index.html'), `<iframe src="${site}" width="800" height="600"></iframe>`);
    await page.addInitScript(poseAs, { vendor });
    await page.goto(host.address('127.0.0.1', '/'));
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('grid')).toBeVisible();
    await expect(
      frame
        .getByRole('alert')
        .filter({ hasText: 'forgets your games' })
        .getByRole('link', { name: 'Back them up' }),
    ).toHaveCount(warnings);
  });
}

test('on iOS the offline page warns that the Home Screen starts empty', async ({ page }) => {
  await page.addInitScript(poseAs, { standalone: false });
  await page.goto('./#/offline');
  await expect(page.getByText('On the Home Screen, Ponnuki starts empty')).toBeVisible();
  await page.getByRole('link', { name: 'Back them up' }).click();
  await expect(page.getByRole('button', { name: 'Back up everything' })).toBeVisible();
});

test('on the Home Screen an empty start offers the restore, until there is a game', async ({
  game,
  page,
}) => {
  await page.addInitScript(poseAs, { standalone: true });
  await game.open();
  await expect(page.getByRole('alert').getByRole('link', { name: 'Restore a backup' })).toBeVisible();
  await game.play('E5');
  await page.reload();
  await expect(game.status).toContainText('White plays');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a language tag that Intl refuses does no harm', async ({ page }) => {
  await page.addInitScript(poseAs, { languages: ['en-US@posix', 'C'] });
  await openSgf(page, '(;SZ[9]DT[2024-03-09])');
  await expect(page.getByText(/Mar 9, 2024/)).toBeVisible();
});
