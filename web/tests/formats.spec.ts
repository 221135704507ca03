import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { levelCard } from './support/levels';
import { openGames, restore, rows } from './support/records';
import { FIRST_RELEASE, layFirstRelease } from './support/released';
import { readStores, writeStores } from './support/stores';

test('the first release’s database opens whole', async ({ game, page }) => {
  await layFirstRelease(page);
  await game.open();
  await expect(game.status).toContainText('By this count: Black wins by 2.5 points.');
  await page.getByText('Settings and keys').click();
  await expect(page.getByLabel('Mark groups in atari')).toBeChecked();

  await page.goto('#/levels');
  await expect(levelCard(page, 7)).toContainText('Cleared');
  await page.goto('#/levels/8');
  await expect(game.point('G7')).toHaveAccessibleName(/white/);
  await expect(page.getByText(/11:\d\d/)).toBeVisible();

  await openGames(page);
  await expect(page.getByRole('link', { name: /Practice 1 moment/ })).toBeVisible();
  await expect(rows(page).filter({ hasText: 'Rung 2' })).toContainText('resignation');
  await rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }).click();
  await expect(game.button('Show me').first()).toBeVisible();

  const stores = await readStores(page);
  expect(stores.setAside).toEqual([]);
  expect(stores.games).toHaveLength(FIRST_RELEASE.games.length);
  expect(stores.values.map(([key]) => key)).toEqual(['levels', 'matchMe', 'nextGame', 'premium', 'settings']);
});

/** Never rewritten either. Each has a declined resignation, a solved moment and a missed level. */
for (const fixture of ['database-2.json', 'backup-2.json']) {
  test(`${fixture} opens whole`, async ({ game, page }) => {
    const content = readFileSync(join(import.meta.dirname, 'fixtures', fixture));
    await openGames(page);
    if (fixture.startsWith('backup')) {
      await restore(page, content);
      await expect(game.status).toContainText('2 games added');
    } else {
      await writeStores(page, JSON.parse(String(content)));
    }
    await game.open();
    await expect(game.status).toHaveText('Your game is as you left it. White plays A9. Black to play.');
    await page.goto('#/games/practice');
    await expect(game.status).toContainText('Nothing to practise');
    await page.goto('#/levels/1');
    await game.point('D5').click();
    await expect(game.status).toContainText('cleared');
    await page.goto('#/levels');
    await expect(levelCard(page, 1)).toHaveText(/Cleared$/);
    const { puzzles, setAside } = await readStores(page);
    expect({ puzzles, setAside }).toMatchObject({
      puzzles: [[expect.any(String), { due: null }]],
      setAside: [],
    });
  });
}
