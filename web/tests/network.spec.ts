import { expect, expectAccessible, test } from './support/fixtures';

const NETWORK = '**/network/*';

test('the network loads on first need, with progress, and only once', async ({ game, page }) => {
  let downloads = 0;
  const gate = Promise.withResolvers<void>();
  await page.route(NETWORK, async (route) => {
    downloads++;
    await gate.promise;
    await route.continue();
  });
  await game.open();
  await game.play('E5');
  await expect(game.status).toContainText('White plays');
  expect(downloads).toBe(0);

  await game.newGame({ opponent: 'Expert', colour: 'White' });
  await expect(
    page.getByRole('progressbar', { name: /Downloading the computer’s Go knowledge/ }),
  ).toBeVisible();
  gate.resolve();
  await expect(game.status).toContainText(/against Expert\. Black plays/);

  await page.reload();
  await game.newGame({ opponent: 'Master', colour: 'White' });
  await expect(game.status).toContainText(/against Master\. Black plays/);
  expect(downloads).toBe(1);
});

test('a failed download keeps the game, names its cause and can be tried again', async ({ game, page }) => {
  await page.route(NETWORK, (route) => route.fulfill({ status: 404 }));
  await game.open();
  await game.newGame({ opponent: 'Expert' });
  await game.play('E5');
  await expect(page.getByRole('alert')).toContainText('error 404');
  await expect(page.getByText('Thinking…')).toBeHidden();
  await expectAccessible(page);

  await page.route(NETWORK, (route) => route.fulfill({ body: '<html>Please sign in</html>' }));
  await game.button('Try again').click();
  await expect(page.getByRole('alert')).toContainText('arrived damaged');

  await page.unroute(NETWORK);
  await game.button('Try again').click();
  await expect(game.status).toContainText('Black plays E5. White plays');
});

test('offline, the game goes on against another opponent', async ({ game, page }) => {
  await page.route(NETWORK, (route) => route.abort());
  await game.open();
  await game.newGame({ opponent: 'Master' });
  await game.play('E5');
  await expect(page.getByRole('alert')).toContainText('offline');
  await game.button('Continue against Medium').click();
  await expect(game.status).toContainText('White plays');
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
});

test('the site credits the network’s authors', async ({ game, page }) => {
  await game.open();
  await page.getByRole('link', { name: 'About and credits' }).click();
  await expect(page.getByText(/David J\. Wu/)).toBeVisible();
  await expectAccessible(page);
});
