import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import sgf from '@sabaki/sgf';
import { expect, expectAccessible, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import {
  BLUNDER_GAME,
  choose,
  downloaded,
  expectFitsWidth,
  openGames,
  openSgf,
  rows,
} from './support/records';
import { readStores } from './support/stores';

const ANALYSED = { timeout: 180_000 };

function tool(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true }).check();
}

async function pick(game, points: string) {
  for (const name of points.split(' ')) await game.point(name).click();
}

async function savedTree(page: Page) {
  return sgf.parse(await downloaded(page.getByRole('button', { name: 'Download as SGF' })))[0];
}

test.describe('without the network', () => {
  test.beforeEach(({ page }) => page.route('**/network/**', (route) => route.abort()));

  test('a file’s marks are shown and told, and no letter of ours contradicts them', async ({
    page,
    game,
  }) => {
    await openSgf(
      page,
      '(;SZ[9]VW[aa:ih][ii];B[ee]N[The fork]TE[1]LB[gc:A][ee:x]TR[ee]SQ[aa]AR[aa:cc]DD[ii]TB[ia]C[See A.](;W[cc])(;W[gc]))',
    );
    await game.button('Next move').click();
    await expect(page.getByRole('region', { name: 'Comment' })).toHaveText('The fork · Skilful move See A.');
    for (const name of [
      'G7, empty, variation, label A',
      'C7, empty, arrow from A9, variation',
      'E5, black, last move, triangle, label x',
      'A9, empty, arrow to C7, square',
      'J1, empty, dimmed',
      'H1, empty, out of view',
      'J9, empty, Black’s territory',
    ])
      await expect(game.point(name.slice(0, 2))).toHaveAccessibleName(name);
    await expect(game.button('A White G7')).toBeVisible();
    await expect(page.locator('.signposts')).toHaveText(
      '2 variations go on from here. There are marks on the board.',
    );
    await game.point('E5').press('k');
    await expect(game.status).toContainText('G7: label A. An arrow from A9 to C7. J9: Black’s territory.');
    await tool(page, 'White’s territory');
    await pick(game, 'J9');
    await expect(game.status).toHaveText('J9: White’s territory.');
    await tool(page, 'Dim');
    await pick(game, 'J1');
    await expect(game.point('J1')).toHaveAccessibleName('J1, empty');
    await expectAccessible(page);
  });

  test('every edit is stored, and can be undone and redone', async ({ page, game }) => {
    await openSgf(page, '(;SZ[9]PB[Ana]ZZ[kept];B[ee](;W[cc])(;W[gc];B[gg]))');
    const before = await downloaded(game.button('Download as SGF'));
    await game.button('Next move').click();
    await tool(page, 'Cross');
    await pick(game, 'A1');
    await tool(page, 'Label');
    await page.getByLabel('Text of the label').fill('a:]');
    await pick(game, 'B2');
    await tool(page, 'Arrow');
    await pick(game, 'C3 D4');
    await page.getByLabel('Your comment here').fill('<b>mine</b> ]');
    await expect(page.locator('[aria-live=off]')).toBeAttached();
    const tree = page.getByRole('application', { name: 'Game tree' });
    await tree.press('ArrowRight');
    await tree.press('ArrowDown');
    await expect(game.status).toContainText('White plays G7. This is a variation.');
    await game.button('Promote variation').click();
    await page.getByText('Edit the game’s details').click();
    await page.getByLabel('White’s name').fill('Ben');
    await page.getByLabel('Komi').fill('0.5');
    await game.button('Keep these details').click();

    const after = await downloaded(game.button('Download as SGF'));
    const root = await savedTree(page);
    expect(root.data).toMatchObject({ PB: ['Ana'], PW: ['Ben'], KM: ['0.5'], ZZ: ['kept'] });
    expect(root.children[0].data).toEqual({
      B: ['ee'],
      MA: ['ai'],
      LB: ['bh:a:]'],
      AR: ['cg:df'],
      C: ['<b>mine</b> ]'],
    });
    expect(root.children[0].children.map(({ data }) => data.W[0])).toEqual(['gc', 'cc']);

    for (let edit = 0; edit < 6; edit++) await page.keyboard.press('Control+z');
    await expect(game.button('Undo')).toBeDisabled();
    expect(await downloaded(game.button('Download as SGF'))).toBe(before);
    for (let edit = 0; edit < 6; edit++) await game.button('Redo').click();
    await page.getByRole('link', { name: 'Games' }).click();
    await expect(rows(page)).toHaveText([/Ana.*Ben.*3 moves/]);
    expect(await downloaded(game.button('Download'))).toBe(after);
  });

  test('Down finds a line that lies out of the tree’s view', async ({ page, game }) => {
    await openSgf(page, `(;SZ[9](;B[ee];W[cc]${'(;B[gg])'.repeat(9)})(;B[aa];W[bb])(;B[ii]))`);
    await game.button('Next move').click();
    for (const point of ['A9', 'J1']) {
      await page.getByRole('application', { name: 'Game tree' }).press('ArrowDown');
      await expect(game.status).toContainText(`Black plays ${point}`);
    }
  });

  test('a comment survives a reload in the middle of typing', async ({ page }) => {
    await openSgf(page, '(;SZ[9];B[ee])');
    const field = page.getByLabel('Your comment here');
    await field.fill('Half a thou');
    const asking = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    await (await asking).dismiss();
    await expect.poll(async () => JSON.stringify(await readStores(page))).toContain('Half a thou');
  });

  test('the tree stays put as a comment comes', async ({ page, game }) => {
    await openSgf(page, '(;SZ[9];B[ee]C[Tengen.])');
    await expect(game.button('Continue the analysis')).toBeVisible();
    const box = await page.locator('.tree').boundingBox();
    await game.button('Next move').click();
    await expect(page.getByRole('region', { name: 'Comment' })).toBeInViewport({ ratio: 1 });
    expect(await page.locator('.tree').boundingBox()).toEqual(box);
  });

  test('on a phone a tool brings the board back into view', async ({ page, game }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await page.goto('./#/board');
    await tool(page, 'Triangle');
    await expect(game.board).toBeInViewport({ ratio: 0.95 });
  });

  test('the study board of another tab is kept as a game', async ({ page, game, context }) => {
    const other = new GamePage(await context.newPage());
    for (const tab of [page, other.page]) await tab.goto('./#/board');
    await expect(game.board).toBeVisible();
    await other.play('A1 A2 A3');
    await openGames(other.page);
    await game.play('B1 B2');
    await expect(page.getByRole('alert')).toContainText('That version is kept in your games.');
    await openGames(page);
    await expect(rows(page)).toHaveText([/3 moves/]);
  });

  test('the study board is set up, kept, solved, pictured and played from', async ({ page, game }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await page.goto('./#/board');
    await page.getByLabel('Board size').selectOption('9×9');
    await tool(page, 'White stones');
    await pick(game, 'A2 B2 C2 D2 D1');
    await tool(page, 'Black stones');
    await pick(game, 'A3 B3 C3 D3 E3 E2 E1');
    await tool(page, 'White');
    await page.reload();
    await game.button('Solve').click();
    await expect(game.status).toContainText(
      'White to play. B1 makes the marked stones live. That is proven.',
      ANALYSED,
    );
    await expectAccessible(page);
    await expectFitsWidth(page);

    expect((await downloaded(game.button('Save as SVG'))).match(/class="stone /g)).toHaveLength(12);
    await expect(game.status).toContainText('The file has been downloaded.');
    const saving = page.waitForEvent('download');
    await game.button('Save as PNG').click();
    const png = await readFile(await (await saving).path());
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1600]);

    await game.button('Clear the board').click();
    await expect(game.points('white')).toHaveCount(0);
    await game.button('Undo').click();
    await page.getByText('Play on from here').click();
    await game.button('Start playing').click();
    await expect(game.button('Resign')).toBeVisible();
    await expect(game.points('white')).toHaveCount(5);
  });
});

test('any move is graded and explained, any point can be asked about, and moves can be guessed', async ({
  page,
  game,
}) => {
  await openSgf(page, BLUNDER_GAME);
  await expect(game.status).toContainText('The review is ready', ANALYSED);
  for (const part of [game.board, page.locator('.lead-graph'), page.locator('.tree')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await game.button('Graph the winning chance').click();
  await expect(page.getByRole('img', { name: /chance of winning. At the end: \d+%/ })).toBeVisible();

  await page.getByRole('slider', { name: 'Move' }).fill('14');
  await expect(page.locator('.lead-words')).toContainText(/That is a (mistake|blunder)/);
  await game.button('Why?').click();
  await expect(game.status).toContainText(/White left the 3 stones at E\d in atari/, ANALYSED);
  await game.button('Show me why').click();
  await expect(page.getByRole('link', { name: 'Lesson: Escape from atari' })).toBeVisible();
  await page.goBack();
  await game.button('Why not here?').click();
  await pick(game, 'E3');
  await expect(game.status).toContainText('That is the best move. It captures the 3 stones', ANALYSED);
  await expect(page.locator('.sequence .stone')).toHaveCount(1);
  await game.button('Next move').click();
  await expect(game.button('Why not here?')).toHaveAttribute('aria-pressed', 'false');
  await game.button('Previous move').click();

  await game.button('Live analysis').click();
  const readOut = page.locator('.lead-words [aria-live]');
  await expect(readOut).toContainText('Best next: E3', ANALYSED);
  await game.button('Look deeper').click();
  await expect(readOut).not.toContainText('Best next');
  await expect(page.locator('.lead-words')).toContainText('Best next: E3');
  await game.button('Look deeper').click();
  const best = page.getByRole('row', { name: /^E3 \+\d+\.\d \d+%$/ }).getByRole('button');
  await best.click();
  await expect(game.status).toContainText('The expected play: E3');
  await expect(page.locator('.sequence .clearing + .stone').first()).toBeVisible();
  await expect(page.locator('.board .mark.rim')).toBeHidden();
  await expectAccessible(page);

  await game.button('Live analysis').click();
  await tool(page, 'Label');
  await pick(game, 'A1');
  await expect(page.locator('.board .mark.label')).toHaveText(['A']);
  await expect(page.locator('.board .mark.rim').first()).toHaveText('1');

  await game.button('Guess the next move').click();
  await pick(game, 'A1');
  await expect(game.status).toContainText(/That is a (mistake|blunder).*The game has E3\./, ANALYSED);
  await expect.poll(async () => (await readStores(page)).reviews[0][1].guessing?.guesses).toBe(1);
  await page.reload();
  await expect(page.locator('.tally')).toContainText('0 of 1 guess matched');
  await expect(game.point('E3')).toHaveAccessibleName(/black, last move/);
  await game.button('Back to the review').click();
  await page.getByRole('slider', { name: 'Move' }).fill('3');
  await game.button('Go on guessing').click();
  await pick(game, 'F3');
  await expect(game.status).toContainText('The game has the same move. That was the last move.', ANALYSED);
  await expect(page.locator('.tally')).toContainText('1 of 2 guesses matched');
  await game.button('Reset the score').click();
  await expect(page.locator('.tally')).toContainText('Each guess is scored');
});

test('games under the player’s name are reviewed together, and feed practice and progress', async ({
  page,
  game,
}) => {
  await openGames(page);
  await choose(page, 'Open an SGF file', 'two.sgf', `(;SZ[9]PB[Cy]PW[BEN];B[ee])${BLUNDER_GAME}`);
  await rows(page).first().getByRole('link', { name: 'Review' }).click();
  await page.getByRole('checkbox', { name: 'This is me: BEN, as White' }).check();
  await page.getByRole('link', { name: 'Games' }).click();
  await game.button('Analyse 2 games in the background').click();
  await page.getByRole('link', { name: 'Progress' }).click();
  await expect(page.getByText('From your latest 2 reviewed games')).toBeVisible(ANALYSED);
  await expect(page.getByRole('row', { name: /Middle game \d/ })).toBeVisible();
  await expect(
    page
      .getByRole('listitem')
      .filter({ hasText: 'Leaving stones in atari' })
      .getByRole('link', { name: 'Problems on this' }),
  ).toHaveAttribute('href', '#/problems/theme/escape');
  await expectAccessible(page);
  await page.goto('./#/games/practice');
  await expect(rows(page).first()).toContainText('White to play');
  await expect(rows(page).filter({ hasText: 'Black to play' })).toHaveCount(0);
});
