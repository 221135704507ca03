import { expect, test } from './support/fixtures';
import { reachLevel } from './support/levels';

/** Every address that the guide has had. */
const TOPICS =
  `place capture suicide ko count endings start corner atari race ladder net snapback eyes false-eye own-eye
  tidy bigger mouse touch keyboard hard komi handicap dead share`.split(/\s+/);

test('each topic and chapter keeps its address, and no page of the guide is long', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  for (const topic of TOPICS) {
    await page.goto(`./#/guide/${topic}`);
    await expect(page.locator(`#guide-${topic}`)).toBeFocused();
    await expect(page.locator(`#guide-${topic}`)).toBeInViewport();
  }
  for (const [address, name] of Object.entries({
    rules: 'The rules',
    controls: 'Controls',
    path: 'A path to follow',
    questions: 'Questions',
    glossary: 'Glossary',
    nonsense: 'How to play Go',
  })) {
    await page.goto(`#/guide/${address}`);
    await expect(page.getByRole('heading', { name, level: 2 })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(4000);
  }
});

test('the guide leads back to the level that sent the reader, and on to a lesson', async ({ page, game }) => {
  await reachLevel(game, 3);
  await game.play('E5');
  await page.locator('.tips li a').first().click();
  await page.getByRole('link', { name: 'Contents' }).click();
  await page.getByRole('link', { name: 'Glossary' }).click();
  await expect(page.getByRole('link', { name: 'Ladder', exact: true })).toHaveAttribute(
    'href',
    '#/learn/ladder',
  );
  await page.getByRole('link', { name: 'Back to where you were' }).click();
  await expect(page.getByRole('heading', { name: 'Level 3:' })).toBeVisible();
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
});

test('every level has lessons, and every tip leads to a topic of the guide', async ({ page, game }) => {
  await reachLevel(game, 10);
  const topics = [];
  for (let level = 1; level <= 10; level++) {
    await page.goto(`#/levels/${level}`);
    await expect(page.getByRole('heading', { name: `Level ${level}:` })).toBeVisible();
    await expect(page.locator('.preparation a').first()).toBeVisible();
    topics.push(
      ...(await page.locator('.tips li a').evaluateAll((links) => links.map((a) => a.hash.split('/')[2]))),
    );
  }
  expect(topics.length).toBeGreaterThanOrEqual(10);
  for (const topic of topics) expect(TOPICS).toContain(topic);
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
