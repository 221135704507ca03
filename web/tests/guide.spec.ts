import { levelsText } from '../src/screens/levels/text';
import { expect, expectAccessible, test } from './support/fixtures';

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

test('every tip leads to a topic of the guide', async ({ page }) => {
  await page.goto('./#/guide');
  for (const [, topic] of levelsText.byNumber.flatMap((level) => level.tips)) {
    await expect(page.locator(`#guide-${topic}`)).toHaveCount(1);
  }
});
