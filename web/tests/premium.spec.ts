import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { BUILD } from '../../tests/support/programs';
import { expect, expectAccessible, test } from './support/fixtures';
import { levelCard, reachLevel } from './support/levels';
import { readStores, storeValue } from './support/stores';

const LINK = 'https://example.org/codes';

/** A host with an unpacked site and Node, and nothing else. */
function host(name: string) {
  const site = test.info().outputPath(name, 'site');
  mkdirSync(site, { recursive: true });
  for (const file of ['premium.mjs', 'config.json', 'index.html']) {
    copyFileSync(join(BUILD, 'site', file), join(site, file));
  }
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ['premium.mjs', ...args], { cwd: site, encoding: 'utf8' });
  return {
    site,
    run,
    lock() {
      expect(run('keys', '--key', '../key.pem', '--link', LINK, '--config', 'config.json').status).toBe(0);
      return readFileSync(join(site, 'config.json'), 'utf8');
    },
    issue: (holder: string) => run('issue', '--key', '../key.pem', holder).stdout.trim(),
  };
}

function publish(page: Page, body: string) {
  return page.context().route('**/config.json', (route) => route.fulfill({ body }));
}

async function enter(page: Page, code: string) {
  await page.getByLabel('Premium code').fill(code);
  await page.getByRole('button', { name: 'Unlock' }).click();
}

test('Premium is included until the host locks it, and then opens only to a good code', async ({
  page,
  game,
}) => {
  await reachLevel(game, 8);
  await expect(game.board).toBeVisible();

  const ours = host('ours');
  const stranger = host('stranger');
  stranger.lock();
  await publish(page, ours.lock());
  await page.reload();
  await expect(page.getByRole('link', { name: 'Get a code' })).toHaveAttribute('href', LINK);
  await expect(page.getByText('level 7 must be cleared first')).toBeVisible();
  await expect(game.board).toHaveCount(0);

  const code = ours.issue('Zoë <b>');
  const [prefix, , signature] = code.split('.');
  for (const [wrong, words] of [
    [stranger.issue('Zoë <b>'), 'not valid on this site'],
    ['', 'Paste your code'],
    [`${prefix}.${Buffer.from('Eve').toString('base64url')}.${signature}`, 'not valid on this site'],
    [code.slice(0, -5), 'cut short'],
    ['open sesame', 'not a Premium code'],
  ]) {
    await enter(page, wrong);
    await expect(game.status).toContainText(words);
  }
  await expectAccessible(page);
  await enter(page, ` “${code.slice(0, 60)} \u200b${code.slice(60)}”. `);
  await expect(game.status).toContainText('Premium is unlocked');
  await expect(levelCard(page, 8)).toBeVisible();
  await expect(page.getByRole('timer'), 'no clock runs until the player starts').toBeHidden();
  await game.button('Start level 8').click();
  await expect(game.board).toBeVisible();

  // Without a connection the last configuration holds, and the code is checked on the device.
  await page.context().route('**/config.json', (route) => route.abort());
  await page.goto('#/levels');
  await page.reload();
  await expect(game.status).toHaveText('Premium is unlocked for Zoë <b>.');
  await expect(levelCard(page, 9)).toContainText('Locked');

  await publish(page, readFileSync(join(stranger.site, 'config.json'), 'utf8'));
  await page.reload();
  await expect(levelCard(page, 8)).toHaveText(/Premium$/);
});

for (const [trouble, answer] of [
  ['offline', (route) => route.abort()],
  ['a 500', (route) => route.fulfill({ status: 500 })],
  ['silence', () => {}],
] as const) {
  test(`a host that has only answered with ${trouble} keeps its Premium levels waiting`, async ({
    page,
    game,
  }) => {
    await page.route('**/config.json', answer);
    await reachLevel(game, 8);
    await expect(game.status).toContainText('has not yet said whether they need a code');
    await expect(game.board).toBeHidden();
    await page.route('**/config.json', (route) => route.fulfill({ body: '{}' }));
    await game.button('Ask again').click();
    await game.button('Start level 8').click();
    await expect(game.board).toBeVisible();
  });
}

test('a host that answers 403 for a file that it lacks has no lock', async ({ page, game }) => {
  await page.route('**/config.json', (route) => route.fulfill({ status: 403 }));
  await reachLevel(game, 8);
  await expect(game.board).toBeVisible();
});

test('the first visit stores the host’s choice, though it opens no level', async ({ page, game }) => {
  await publish(page, host('ours').lock());
  await game.open();
  await expect.poll(async () => JSON.stringify((await readStores(page)).values)).toContain(LINK);
  await page.route('**/config.json', (route) => route.abort());
  await reachLevel(game, 8);
  await expect(page.getByLabel('Premium code')).toBeVisible();
});

test('the first release’s “no configuration” may have been no answer, and is not taken for one', async ({
  page,
  game,
}) => {
  await page.route('**/config.json', (route) => route.abort());
  await game.open();
  await storeValue(page, 'premium', { config: '{}', code: '' });
  await reachLevel(game, 8);
  await expect(game.status).toContainText('has not yet said');
});

test('a lock that cannot work stays shut and names the cause', async ({ page, game, site }) => {
  const config = host('ours').lock();
  await page.goto('./#/levels');
  for (const [body, words] of [
    ['{"premium": ', 'not valid JSON'],
    [config.replace(/"B[\w-]{10}/, '"BAAAAAAAAAA'), 'public key'],
    [config.replace(LINK, 'javascript:alert(1)'), 'the link'],
  ]) {
    await publish(page, body);
    await page.reload();
    await expect(game.status).toContainText(words);
    await expect(levelCard(page, 10)).toHaveText(/Premium$/);
  }
  await publish(page, `\ufeff${config}`);
  await page.reload();
  await expect(page.getByLabel('Premium code')).toBeVisible();
  await page.goto(`${site.replace('127.0.0.1', 'plain.test')}#/levels`);
  await expect(game.status).toContainText('HTTPS');
});

test('the command neither publishes nor overwrites a private key', () => {
  const { site, run, lock } = host('ours');
  expect(run('keys', '--key', 'key.pem', '--link', LINK).stderr).toContain('is published');
  expect(existsSync(join(site, 'key.pem'))).toBe(false);
  lock();
  expect(run('keys', '--key', '../key.pem', '--link', LINK).stderr).toContain('exists already');
  writeFileSync(join(site, '../other.pem'), 'no key');
  expect(run('issue', '--key', '../other.pem', 'Ann')).toMatchObject({ status: 1, stdout: '' });
});
