import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { fetchUpdate, returnUntil, visitUntilSaved } from './support/offline';
import { backUp, downloaded, restore, rows } from './support/records';
import { staticHost } from './support/static-host';

test.use({ serviceWorkers: 'allow' });

test('after one visit to a sub-folder, everything works with the host gone', async ({
  game,
  page,
  context,
}) => {
  using host = await staticHost();
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await visitUntilSaved(page, host.address());
  await game.button('Download it now').click();
  await expect(game.status).toContainText('It is on this device');
  const devtools = await context.newCDPSession(page);
  const manifest = await devtools.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  expect(manifest.manifest.startUrl).toBe(host.address());
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window, where nothing can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await page.goto(`${host.address()}?from=home-screen`);
  await game.newGame({ opponent: 'Expert' });
  await game.play('E5');
  await expect(game.points('white')).toHaveCount(1);
  for (const screen of ['Learn', 'Guide', 'Problems', 'Games']) {
    await page.getByRole('navigation').getByRole('link', { name: screen }).first().click();
    await expect(page).toHaveTitle(new RegExp(screen));
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  expect(asked.filter((url) => !url.startsWith(host.address()))).toEqual([]);
});

test('an update waits until the old version has left every tab', async ({ game, page }) => {
  using host = await staticHost();
  await visitUntilSaved(page, host.address());
  await page.goto(`${host.address()}#/play`);
  await game.play('E5');

  const edit = (name: string, from: RegExp, to: string) =>
    writeFileSync(join(host.site, name), readFileSync(join(host.site, name), 'utf8').replace(from, to));
  edit('index.html', /<html /, '<html data-release="next" ');
  edit('sw.js', /(?<=url:"index.html",revision:")\w+/, 'next');
  await fetchUpdate(page, host.address());
  await page.reload();
  await expect(page.locator('html')).not.toHaveAttribute('data-release');

  await returnUntil(page, host.address(), () =>
    expect(page.locator('html')).toHaveAttribute('data-release', 'next', { timeout: 1000 }),
  );
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
});

test('plain HTTP on a local network plays, stores, and says what it lacks', async ({ game, page }) => {
  using host = await staticHost();
  await page.goto(host.address('school.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.newGame({ opponent: 'Expert' });
  await game.play('E5');
  await expect(game.status).toContainText('White plays');
  await page.reload();
  await expect(game.points('white')).toHaveCount(1);
  await page.getByRole('link', { name: 'Play offline' }).click();
  await expect(page.getByText('This site is served over plain HTTP')).toBeVisible();
  await expect(game.status).toContainText('It is on this device');
});

test('over plain HTTP a game is counted, reviewed, downloaded, backed up and restored', async ({
  game,
  page,
}) => {
  using host = await staticHost();
  await page.goto(host.address('school.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.play('E5');
  await game.playOut();
  await game.button('Review this game').click();
  await expect(game.status).toContainText('The review is ready', { timeout: 180_000 });
  expect(await downloaded(game.button('Download as SGF'))).toMatch(/RE\[W\+.*;B\[ee\]/s);
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  const backup = await backUp(page);

  // Another name is another origin, with storage of its own.
  await page.goto(`${host.address('library.test')}#/games`);
  await restore(page, backup);
  await expect(rows(page)).toHaveText([/won by/]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [habit, habits] of Object.entries({
  'unpacks whatever starts like gzip': { sniffsGzip: true },
  'serves only the endings that it knows': {
    knownEndings: ['.html', '.js', '.css', '.json', '.txt', '.svg', '.png', '.wasm', '.webmanifest', '.bin'],
  },
})) {
  test(`Expert plays on a host that ${habit}`, async ({ game, page }) => {
    using host = await staticHost(habits);
    await page.goto(host.address());
    await game.newGame({ opponent: 'Expert', colour: 'White' });
    await expect(game.points('black')).toHaveCount(1);
    expect(host.networkDownloads()).toBe(1);
  });
}

test('it plays inside another site’s frame', async ({ page, site }) => {
  using host = await staticHost();
  writeFileSync(join(host.root, 'index.html'), `<iframe src="${site}" width="400" height="700"></iframe>`);
  await page.goto(host.address('localhost', '/'));
  const frame = page.frameLocator('iframe');
  await frame.getByRole('gridcell', { name: 'E5, empty' }).click();
  await expect(frame.getByRole('status')).toContainText('White plays');
});

test('a browser without WebAssembly SIMD is told so', async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new WebAssembly.CompileError('invalid value type'));
    Object.assign(WebAssembly, { validate: () => false, instantiate: refuse, instantiateStreaming: refuse });
  });
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly with SIMD');
});
