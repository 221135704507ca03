import { expect, test } from './support/fixtures';
import { downloaded, openSgf } from './support/records';

test.beforeEach(({ page }) => page.route('**/network/**', (route) => route.abort()));

test('a file’s own variations come back from deletion exactly as they were', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9];B[ee](;W[cc])(;W[gc]C[first]TR[ee];B[aa])(;W[gg]C[second]))');
  await expect(game.board).toBeVisible();
  const before = await downloaded(game.button('Download as SGF'));
  await game.button('Next move').click();
  for (const variation of ['B White G7', 'B White G3']) {
    await game.button(variation).click();
    await game.button('Delete variation').click();
  }
  expect(await downloaded(game.button('Download as SGF'))).not.toMatch(/first|second/);
  for (const comment of ['second', 'first']) {
    await game.button('Undo').click();
    await expect(page.getByRole('region', { name: 'Comment' })).toHaveText(comment);
  }
  await expect(game.button('Undo')).toBeDisabled();
  await page.getByRole('link', { name: 'Games' }).click();
  expect(await downloaded(game.button('Download'))).toBe(before);
});

test('a letter on the board leads to its own line', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9];B[ee](;W[cc]C[main])(;W[cc]C[twin])(;B[gg]C[out of turn]))');
  const comment = page.getByRole('region', { name: 'Comment' });
  await game.button('Next move').click();
  await expect(page.locator('.mark.label')).toHaveText(['A', 'C']);
  await expect(game.point('C7')).toHaveAccessibleName('C7, empty, variation A, variation B');
  await game.point('G3').click();
  await expect(comment).toHaveText('out of turn');
  await game.button('Back to the game').click();
  await game.button('B White C7').click();
  await expect(comment).toHaveText('twin');
});

test('a reload keeps the place, in the game and in a variation just added', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9];B[ee](;W[cc];B[gg];W[cg])(;W[gc]))');
  await page.getByRole('slider', { name: 'Move' }).fill('3');
  await expect(game.status).toContainText('Move 3.');
  await page.reload();
  await expect(game.status).toContainText('Move 3. Black plays G3.');
  await game.play('A1 A2');
  expect(await downloaded(game.button('Download as SGF'))).toContain('B[ah]');
  await page.reload();
  await expect(game.status).toContainText('Move 5. Black plays A2. This is a variation.');
});

test('thousands of variations at one node are listed a few at a time', async ({ page, game }) => {
  const letter = (n: number) => 'abcdefghijklmnopqrs'[n % 19];
  const lines = Array.from(
    { length: 10_000 },
    (_, n) => `(;B[${letter(n)}${letter(Math.floor(n / 19))}]C[line ${n}])`,
  );
  await openSgf(page, `(;SZ[19]${lines.join('')})`);
  const listed = page.getByRole('group', { name: 'Variations' }).getByRole('button', { name: /Black/ });
  await expect(listed).toHaveCount(26);
  await game.button('Show more variations').click();
  await listed.nth(51).click();
  await expect(page.getByRole('region', { name: 'Comment' })).toHaveText('line 51');
});

test('a download is named in whole letters, with their marks', async ({ page, game }) => {
  for (const [player, name] of [
    ['नमस्ते', 'नमस्ते.sgf'],
    [`a${'𠮷'.repeat(40)}`, `a${'𠮷'.repeat(29)}.sgf`],
  ]) {
    await openSgf(page, `(;SZ[9]PB[${player}])`);
    const saving = page.waitForEvent('download');
    await game.button('Download as SGF').click();
    expect((await saving).suggestedFilename()).toBe(name);
  }
});

test('a point typed in a review is played here, though its letter steps back', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9];B[ee];W[cc])');
  await game.button('To the end').click();
  await game.point('E5').focus();
  await page.keyboard.type('b4\n');
  await expect(game.status).toContainText('Move 3. Black plays B4.');
});
