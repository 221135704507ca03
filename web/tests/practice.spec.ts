import type { Page } from '@playwright/test';
import { reviewIgnoredAtari, THOUGHT } from './support/coach';
import { expect, test } from './support/fixtures';
import type { GamePage } from './support/game-page';
import { openGames, releasedBackup, restore, rows } from './support/records';
import { readStores, writeStores } from './support/stores';

async function openTheMoment(page: Page, game: GamePage) {
  await openGames(page);
  await restore(page, releasedBackup());
  await page.getByRole('link', { name: /Practice 1 moment/ }).click();
  await game.button('Solve').click();
  await expect(game.status).toContainText('Find a better move');
}

test('a solved moment stays solved through a retry, a new review and a restore', async ({ page, game }) => {
  await openTheMoment(page, game);
  await game.point('E3').click();
  await expect(game.status).toContainText('Solved', THOUGHT);
  await game.button('Start over').click();
  await game.button('Show the answer').click();
  await expect(game.status).toHaveText('E3 is best.');

  await openGames(page);
  await restore(page, releasedBackup());
  await expect(game.status).toContainText('restored');
  await expect(page.getByRole('link', { name: /Practice/ })).toBeHidden();
});

test('reviewing a game again does not bring back the moments that were solved', async ({ page, game }) => {
  await reviewIgnoredAtari(game);
  await page.goto('#/games/practice');
  await game.button('Solve').click();
  await game.point('E2').click();
  await expect(game.status).toContainText('Solved', THOUGHT);

  const [[id, review]] = (await readStores(page)).reviews;
  await writeStores(page, { reviews: [[id, { ...review, isComplete: false }]] });
  await page.goto(`#/games/${id}`);
  await expect(game.status).toContainText('The review is ready', THOUGHT);
  await page.goto('#/games/practice');
  await expect(game.status).toContainText('Nothing to practise');
});

test('a game takes its moments with it when it is deleted, and brings them back with Undo', async ({
  page,
  game,
}) => {
  const practice = page.getByRole('link', { name: /Practice 1 moment/ });
  await openGames(page);
  await restore(page, releasedBackup());
  await expect(practice).toBeVisible();
  await rows(page).filter({ hasText: 'Ana' }).getByRole('button', { name: 'Delete' }).click();
  await expect(practice).toBeHidden();
  expect((await readStores(page)).puzzles).toEqual([]);
  await game.button('Undo').click();
  await expect(practice).toBeVisible();
});

test('every tap is a try: during a check, and after a miss', async ({ page, game }) => {
  const download = Promise.withResolvers<void>();
  await page.route('**/network/**', (route) => download.promise.then(() => route.continue()));
  await openTheMoment(page, game);
  await game.point('A1').click();
  await expect(game.status).toContainText('Checking');
  await game.point('A9').click();
  await expect(game.point('A9')).toHaveAccessibleName(/white/);
  download.resolve();
  await expect(game.status).toContainText('Not yet', THOUGHT);
  await expect(game.points('better move')).toHaveCount(0);
  await game.point('E3').click();
  await expect(game.status).toContainText('Solved. E3 is a good move. It will come back', THOUGHT);
});

test('a miss does not mark the answer where the cause lies on it', async ({ page, game }) => {
  const [E3, D5] = [58, 39];
  const finding = { cause: 'atari-from-wrong-side', stones: [D5], points: [E3], line: [] };
  await page.addInitScript((replacement) => {
    window.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        this.addEventListener('message', ({ data }) => {
          if (!String(data.value).includes('"solved"')) return;
          data.value = JSON.stringify(JSON.parse(data.value), (key, value) =>
            key === 'finding' ? replacement : value,
          );
        });
      }
    };
  }, finding);
  await openTheMoment(page, game);
  await game.point('A9').click();
  await expect(game.status).toContainText('Look again at the marked stones', THOUGHT);
  await expect(game.point('D5')).toHaveAccessibleName(/at stake/);
  await expect(game.points('key point')).toHaveCount(0);
});

test('a moment has an address: a reload stays on it, and Back leads to the list', async ({ page, game }) => {
  await openTheMoment(page, game);
  await page.reload();
  await expect(game.status).toContainText('Find a better move');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Practice' })).toBeVisible();
});
