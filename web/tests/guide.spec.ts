import { expect, expectAccessible, test } from './support/fixtures';
import { reachLevel } from './support/levels';

test('every lesson can be played to its end by following Show me', async ({ page }) => {
  await page.goto('./#/guide');
  await expect(page.getByRole('figure')).toHaveCount(15);
  for (const lesson of await page.locator('figure').all()) {
    const status = lesson.locator('[role=status]');
    while (!(await status.innerText()).startsWith('Done')) {
      await lesson.getByText('Show me').click();
      await expect(status).toHaveText(/^(Play \w+|Press Pass)\.$/);
      const shown = await status.innerText();
      const pass = lesson.getByText('Pass', { exact: true });
      await (shown.includes('Pass') ? pass : lesson.locator('[aria-label$="play here"]')).click();
      await expect(status).not.toHaveText(shown);
    }
  }
  await expectAccessible(page);
});

test('a lesson explains a wrong move, and lets the rules refuse a ko', async ({ page }) => {
  await page.goto('./#/guide/ko');
  await expect(page.getByRole('heading', { name: 'Ko and superko' })).toBeFocused();
  const lesson = page.getByRole('figure', { name: 'Ko and superko' });
  const status = lesson.getByRole('status');
  const point = (name: string) => lesson.locator(`[aria-label^="${name}, "]`);
  await expect(lesson).toBeInViewport();
  await point('D5').click();
  await expect(status).toContainText('repeats an earlier position');
  await point('A1').click();
  await expect(status).toContainText('Not A1. White could ignore that');
  await expect(point('A1')).toHaveAccessibleName('A1, empty, tried');
  await point('E2').click();
  await expect(status).toContainText('White plays F3');
  await point('D5').click();
  await expect(status).toContainText('You capture 1 stone');
});

test('every tip leads to a topic of the guide', async ({ page, game }) => {
  await reachLevel(game, 10);
  const topics = [];
  for (let level = 1; level <= 10; level++) {
    await page.goto(`#/levels/${level}`);
    await expect(page.getByRole('heading', { name: `Level ${level}:` })).toBeVisible();
    topics.push(
      ...(await page.locator('.tips a').evaluateAll((links) => links.map((a) => a.hash.split('/')[2]))),
    );
  }
  expect(topics.length).toBeGreaterThanOrEqual(10);
  await page.goto('#/guide');
  for (const topic of topics) await expect(page.locator(`#guide-${topic}`)).toHaveCount(1);
});

test('words are explained where a beginner first meets them', async ({ page, game }) => {
  await reachLevel(game, 6);
  await expect(page.getByText('head start of two stones is called a handicap')).toBeVisible();
  await page.goto('#/levels/3');
  await expect(page.getByText(/White gets 7\.5 extra points, called komi.*45 of the 81/)).toBeVisible();
  await page.goto('#/levels/2');
  await expect(page.getByText('one chain, or group')).toBeVisible();
  await game.point('A1').click();
  await expect(game.status).toContainText('Black would escape by playing there, and have 3 liberties.');
  await page.goto('#/offline');
  await expect(game.status).toContainText('Hint, the coach');
  await expect(page.getByRole('main')).not.toContainText('network');
});
