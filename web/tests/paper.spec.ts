import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { openSgf } from './support/records';
import { makeSet } from './support/sharing';

/** On A4, and on Letter. */
async function pageCounts(page: Page) {
  const counts = [];
  for (const format of ['A4', 'Letter'])
    counts.push((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length);
  return counts;
}

test('a game prints as numbered diagrams, with covered moves and passes in the caption', async ({ page }) => {
  await openSgf(
    page,
    '(;SZ[9]PB[Ana]PW[Ben]RE[B+R];B[ba];W[aa]C[<i>Too deep</i>];B[ab];W[];B[aa];W[ee];B[fe];W[ff];B[gf];W[gg];B[hg];W[hh])',
  );
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByLabel('Moves in each diagram').selectOption({ label: '10' });
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Moves 1–10', 'Moves 11–12']);
  const first = page.locator('.game-figure').first();
  for (const words of ['5 at 2', '4 passes', '<i>Too deep</i>']) await expect(first).toContainText(words);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  for (const role of ['navigation', 'button', 'link', 'combobox'] as const)
    await expect(page.getByRole(role)).toHaveCount(0);
  await expect(first).toHaveCSS('color', 'rgb(0, 0, 0)');
  expect(await pageCounts(page)).toEqual([1, 1]);
});

test('twelve problems take one page, and their answers the last', async ({ page }) => {
  await makeSet(page, 'Tuesday club', '12');
  const [questions, answers] = await page.locator('.sheet').all();
  await expect(questions.locator('figcaption')).toHaveText(Array(12).fill(/^\d+ Black to /));
  await expect(answers.locator('figcaption')).toHaveText(Array(12).fill(/^\d+ [A-T]\d+/));
  await expectAccessible(page);
  expect(await pageCounts(page)).toEqual([2, 2]);
});
