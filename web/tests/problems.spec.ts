import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { PONNUKI } from '../../tests/support/programs';
import { keys } from './support/course';
import { expect, expectAccessible, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { visitUntilSaved } from './support/offline';
import {
  backUp,
  choose,
  expectFitsWidth,
  openGames,
  openSgf,
  releasedBackup,
  restore,
} from './support/records';
import { staticHost } from './support/static-host';
import { readStores, storeValue } from './support/stores';

const DAY_MS = 24 * 60 * 60 * 1000;
const BOOK = `(;SZ[19]AW[da][ab:db]AB[ea][eb][ac:ec]C[Black to kill.]
  (;B[ba]C[Correct. The vital point.])(;B[aa];W[ba]C[Wrong. White has two eyes.]))
  (;SZ[19]PL[W]AW[da][ab:db]AB[ea][eb][ac:ec]C[White to live.])`;

function shipped(theme: string) {
  const printed = execFileSync(PONNUKI, ['problems', '--theme', theme, '--json'], { encoding: 'utf8' });
  return JSON.parse(printed).problems;
}

/** Follows the hints from wherever play stands. That counts as a miss. */
async function followHints(page: Page) {
  const game = new GamePage(page);
  const hands = keys(page);
  while (!(await game.status.innerText()).includes('Solved!')) {
    await hands.press(game.button('Hint'));
    await expect(game.status).toContainText(/Press Hint again|Try \w+\./);
    const point = (await game.status.innerText()).match(/Try (\w+)\./)?.[1];
    if (!point) continue;
    await hands.point(point);
    await expect(game.status).toContainText(/Go on|Solved!/);
  }
}

test('a problem starts at once, fits a small phone, and keeps its board through a reload', async ({
  game,
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('./#/problems');
  await expect(page.getByRole('heading', { name: /^(Black|White) to / })).toBeInViewport();
  await expect(page).toHaveURL(/#\/problems\/[0-9a-f]{8}$/);
  for (const part of [game.board, game.status, game.button('Hint')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectFitsWidth(page);
  await expectAccessible(page);
  const names = () => page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const before = await names();
  await page.reload();
  await expect.poll(names).toEqual(before);
  expect(asked.filter((url) => url.includes('/network/'))).toEqual([]);
  expect(new Set(asked.filter((url) => url.includes('/part-'))).size).toBe(1);
});

test('a beginner in the course is set only what it has taught, as Black', async ({ game, page }) => {
  await game.open();
  await storeValue(page, 'course', { done: ['stones'], won: [], solved: {}, place: 'stones' });
  await page.goto('#/problems');
  await page.reload();
  const captures = shipped('capture').map(({ id }) => id);
  for (let i = 0; i < 8; i++) {
    await expect(page.getByRole('heading', { name: /^Black to capture/ })).toBeVisible();
    const address = page.url();
    expect(captures).toContain(address.slice(-8));
    await keys(page).press(game.button('Skip'));
    await expect(page).toHaveURL((url) => url.href !== address && /[0-9a-f]{8}$/.test(url.href));
  }
});

test('every right answer is accepted, and the first try raises the rating', async ({ game, page }) => {
  const { id, answers } = shipped('kill').find((problem) => problem.answers.length === 2);
  await page.goto(`./#/problems/${id}`);
  for (const answer of answers) {
    await game.point(answer).click();
    await expect(game.status).toContainText(/Go on|Solved!/);
    await game.button('Try again').click();
  }
  const [easiest] = shipped('capture');
  await page.goto(`#/problems/${easiest.id}`);
  await game.point(easiest.answers[0]).click();
  await expect(game.status).toContainText('Solved! White has been captured.');
  await expect(page.getByText(/Your rating \d+ \(\+\d+\)/)).toBeVisible();
});

test('a wrong move is refuted on the board, the answer is shown, and the miss comes back', async ({
  game,
  page,
}) => {
  await page.clock.install();
  const [{ id, answers }] = shipped('live');
  await page.goto(`./#/problems/${id}`);
  await game.points('empty').last().click();
  await expect(game.status).toContainText(
    /White plays \w+\. (That no longer works|Not solved\. Black .* dead)/,
  );
  await expect(page.getByText('This problem comes back on')).toBeVisible();
  await game.button('Answer').click();
  await expect(game.status).toContainText(
    new RegExp(`The answer is (${answers.join('|')})\\. Black is sure of two eyes`),
  );
  await game.button('Try again').click();
  await game.button('Explore').click();
  await game.play(answers[0]);
  await game.button('Undo').click();
  await expect(game.point(answers[0])).toHaveAccessibleName(/empty/);

  await page.clock.setSystemTime(Date.now() + 3 * DAY_MS);
  await game.open();
  await page.getByRole('link', { name: '1 problem to try again' }).click();
  await expect(page).toHaveURL(new RegExp(id));
  await expect(page.getByText('Once more')).toBeVisible();
});

test('misses share one queue with moments from the player’s games, and are in the backup', async ({
  game,
  page,
  browser,
  site,
}) => {
  await page.goto('./#/problems/theme/ladder');
  await followHints(page);
  await openGames(page);
  await restore(page, releasedBackup());
  await expect(game.status).toContainText('restored');
  const backup = await backUp(page);

  const other = await (await browser.newContext({ baseURL: site, serviceWorkers: 'block' })).newPage();
  await other.clock.install({ time: Date.now() + 3 * DAY_MS });
  await openGames(other);
  await restore(other, backup);
  await expect(other.getByRole('status')).toContainText('restored');
  expect((await readStores(other)).problems).toEqual((await readStores(page)).problems);
  await other.goto('#/problems/all');
  await expect(other.getByText('2 are due for another try.')).toBeVisible();
  await other.context().close();
});

test('the problem of the day is the same for everyone, and changes with the day', async ({ page }) => {
  const todays = async (time: number) => {
    await page.goto('about:blank');
    await page.clock.setFixedTime(time);
    await page.goto('./#/problems/daily');
    return page.getByRole('link', { name: 'Link to this problem' }).getAttribute('href');
  };
  const first = await todays(20_000 * DAY_MS);
  await followHints(page);
  expect(await todays(20_000.9 * DAY_MS)).toBe(first);
  expect(await todays(20_001 * DAY_MS)).not.toBe(first);
});

test('a book opens as problems, with its own comments, and the solver where it is silent', async ({
  game,
  page,
}) => {
  await openSgf(page, BOOK);
  await expect(game.status).toContainText('Black to kill.');
  for (const [point, words] of Object.entries({
    A19: 'Not solved. Wrong. White has two eyes.',
    C19: 'White is sure of two eyes',
    B19: 'Solved! Correct. The vital point.',
  })) {
    await game.point(point).click();
    await expect(game.status).toContainText(words);
    await game.button('Try again').click();
  }
  await game.button('Skip').click();
  await expect(page.getByRole('heading', { name: 'White to play and live' })).toBeVisible();
  await game.point('B19').click();
  await expect(game.status).toContainText('Solved!');

  await page.getByRole('link', { name: 'All problems' }).click();
  await expect(page.getByText('1 of 2 problems solved')).toBeVisible();
  await choose(
    page,
    'Open a problem book',
    'ours.sgf',
    execFileSync(PONNUKI, ['problems', '--theme', 'net', '--sample', '3']),
  );
  await expect(page.getByText('Problem 1 of 3')).toBeVisible();
  await followHints(page);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });
  test('a problem that was never opened is solved by keyboard', async ({ page }) => {
    using host = await staticHost();
    await visitUntilSaved(page, host.address());
    host.stop();
    await page.goto(`${host.address()}#/problems/theme/snapback`);
    await followHints(page);
  });
});
