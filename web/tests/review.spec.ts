import { expect, expectAccessible, test } from './support/fixtures';
import { BLUNDER_GAME, downloaded, expectFitsWidth, openGames, openSgf, rows } from './support/records';

const ANALYSED = { timeout: 180_000 };

test('a record is stepped through, and its variations are followed, added and kept', async ({
  page,
  game,
}) => {
  const markup = '<img src=x onerror=alert(1)>';
  await openSgf(
    page,
    `(;SZ[9]RU[Japanese]PB[${markup}]ZZ[kept];B[ee]C[${markup} a\\]b](;W[cc];B[gg])(;W[gc]))`,
  );
  await expect(page.getByRole('heading', { name: markup })).toBeVisible();
  await expect(page.getByText(/· Japanese rules/)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('region', { name: 'Comment' })).toHaveText(`${markup} a]b`);
  await expect(game.point('G7')).toHaveAccessibleName(/variation B/);
  await game.button('B White G7').click();
  await expect(game.status).toContainText('White plays G7. This is a variation');
  await game.button('Back to the game').click();
  await page.keyboard.press('End');
  await expect(game.status).toContainText('Move 3. Black plays G3');
  await page.getByRole('slider', { name: 'Move' }).fill('2');
  await expect(game.point('G3')).toHaveAccessibleName(/empty/);
  await game.point('C3').press('f');
  await game.point('C3').press('Enter');
  await expect(game.status).toContainText('Move 4. White plays C3. This is a variation');
  await expectAccessible(page);

  await openGames(page);
  await expect(rows(page)).toHaveText([/3 moves/]);
  const saved = await downloaded(game.button('Download'));
  for (const part of ['ZZ[kept]', 'a\\]b', 'W[gc]', 'W[cg]']) expect(saved).toContain(part);

  await page.getByRole('link', { name: 'Review' }).click();
  await expect(game.status, 'it opens where it was left').toContainText('Move 4. White plays C3.');
  await game.button('Delete variation').click();
  expect(await downloaded(game.button('Download as SGF'))).not.toContain('W[cg]');
});

test('a move that cannot be played is reported with its number', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9];B[ee];W[cc];B[cc];W[gg])');
  await expect(page.getByRole('alert').first()).toContainText('Move 3 cannot be played: C7 is occupied');
  expect(await downloaded(game.button('Download as SGF'))).toContain('W[gg]');
});

test('play goes on from any position, with its ko', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9]KM[6.5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[gg])');
  await game.button('Next move').click();
  await page.getByText('Play on from here').click();
  await page.getByLabel('Opponent').selectOption('Easy');
  await game.button('Start playing').click();
  await expect(game.button('Resign')).toBeVisible();
  await game.point('B8').click();
  await expect(game.status).toContainText('(ko)');
  await game.play('G3');
  await expect(game.status).toContainText('Black plays');
});

test('a new game inherits nothing from a reviewed one that nobody had played in', async ({ page, game }) => {
  await openSgf(page, '(;SZ[9]AB[ee]AW[cc];B[gg];W[cg])');
  await game.button('To the end').click();
  await page.getByText('Play on from here').click();
  await game.button('Start playing').click();
  await expect(game.button('Resign')).toBeVisible();
  await expect(game.status).toContainText('White plays C3');
  await expect(page.getByRole('link', { name: 'Learn to play' })).toBeHidden();
  await openGames(page);
  await rows(page).filter({ hasText: 'Medium' }).getByRole('link', { name: 'Review' }).click();
  await game.play('A1');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5');
  await openGames(page);
  await expect(rows(page)).toHaveCount(3);
  const saved = await downloaded(rows(page).first().getByRole('button', { name: 'Download' }));
  expect(saved).toContain(';B[ee]');
  expect(saved).not.toMatch(/A[BW]\[|\[ai\]/);
});

test('variations of a game that another tab has deleted are kept', async ({ page, game, context }) => {
  await openSgf(page, '(;SZ[9]PB[Ana])');
  await expect(game.board).toBeVisible();
  const other = await context.newPage();
  await openGames(other);
  await other.getByRole('button', { name: 'Delete' }).click();
  await expect(other.getByRole('status')).toContainText('deleted');
  await game.play('E5');
  await expect(page.getByRole('alert')).toContainText('Your version is kept');
  await openGames(page);
  await expect(rows(page)).toHaveText([/Ana/]);
});

test('the review finds a blunder, shows it, keeps it and sets it as a puzzle', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/network/*', (route) => held.then(() => route.continue()));
  await openSgf(page, BLUNDER_GAME);
  await expect(page.getByRole('progressbar', { name: /Looking over the game/ })).toBeVisible();
  await game.button('Cancel').click();
  await expect(page.getByRole('alert')).toContainText('stopped');
  release();
  await game.button('Continue the analysis').click();
  await expect(game.status).toContainText('The review is ready', ANALYSED);

  // Kept: with no worker to be had, it is all still there.
  await page.route('**/worker*', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('img', { name: /At the end: Black leads/ })).toBeVisible();
  await game.button('To the end').click();
  await game.button('Best moves').click();
  await game.button('Ownership').click();
  await expect(game.points('choice 1')).toHaveCount(1);
  await expect(game.point('E5')).toHaveAccessibleName(/Black’s territory/);
  await expectAccessible(page);
  await expectFitsWidth(page);
  await page.unroute('**/worker*');

  await page.getByRole('button', { name: /^Learn from/ }).click();
  const toured: string[] = [];
  for (let more = true; more; ) {
    toured.push(await page.getByRole('heading', { name: /^Move \d+:/ }).innerText());
    more = await game.button('Next moment').isVisible();
    await game.button(more ? 'Next moment' : 'Back to the review').click();
  }
  await expect(page.getByRole('article').first()).toBeVisible();
  expect(toured.toSorted()).toEqual(
    (await page.getByRole('heading', { name: /^Move \d+:/ }).allInnerTexts()).toSorted(),
  );

  const moment = page.getByRole('article').filter({ hasText: /White left the 3 stones at E\d in atari/ });
  await moment.getByRole('button', { name: 'Show me' }).click();
  await expect(game.points('at stake')).toHaveCount(3);
  await game.button('Next move').click();
  await expect(game.status).toContainText('captures 3 stones');
  await expectAccessible(page);
  await page.goBack();
  await expect(moment).toBeFocused();

  await moment.getByRole('button', { name: 'Try again' }).click();
  await game.point('A9').click();
  await expect(game.status).toContainText('Not yet', ANALYSED);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Games' }).click();
  await page.getByRole('link', { name: /Practice 1 moment/ }).click();
  await expect(rows(page)).toHaveText([/White to play.*Best tried again on \w+ \d+/]);
  await expectAccessible(page);
  await game.button('Solve').click();
  await game.point('E3').click();
  await expect(game.status).toContainText('Solved', ANALYSED);
  await game.button('Back to the list').click();
  // A second try on the same day shows only short-term memory.
  await expect(rows(page)).toHaveText([/Best tried again on/]);
});

for (const [ending, lead] of [
  ['markDead', 'Black leads by about 3 points'],
  ['asItStands', 'White leads by about 1 point'],
]) {
  test(`the review of a game that was counted here ends on that count: ${ending}`, async ({ game, page }) => {
    const passes = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));
    await game.restoreDiagram('.X.XO.O\nXXXXOOO\n.O.XO.O', { komi: 0, ending }, passes);
    if (ending === 'markDead') await game.button('Accept the count').click();
    await expect(game.status).toHaveText(`${lead.replace('leads by about', 'wins by')}.`);
    await game.button('Review this game').click();
    await expect(game.status).toContainText('The review is ready', ANALYSED);
    await expect(page.getByRole('img', { name: `At the end: ${lead}` })).toBeVisible();
    if (ending === 'markDead') await expect(page.getByRole('article'), 'no pass is blamed').toHaveCount(0);
  });
}
