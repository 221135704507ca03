import { expect, expectAccessible, test } from './support/fixtures';
import { readStores, writeStores } from './support/stores';

// Black has 28 points and White 21, once B4 is dead.
const DEAD_STONE = `
  . X . X O . O
  X X X X O O O
  . . . X O . O
  . O . X O O O
  . . . X O . .
  X X X X O . .
  . X . X O . .`;

const SEKI = `
  . O O X . O X X .
  O . O X . O X . X
  O O O X X O X X X
  . O O X X O X X .
  O O O X X O X X X`;

const OPEN_BORDER = `
  . X . X O . O
  X X X X O O O
  . . X X O . O
  . . . . O O O
  . . X X O . .
  X X X X O . .
  . X . X O . .`;

const PASSES = ['black', 'white'].map((colour) => ({ type: 'move', colour, point: -1 }));

test('a dead group is scored, explained, and captured on request', async ({ game, page }) => {
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5, bots: { white: 'medium' } });
  await game.pass();
  await expect(game.status).toContainText('1 stone is dead. By this count: Black wins by 6.5 points.');
  await expect(game.points('dead')).toHaveAccessibleName('B4, white, dead, Black’s territory');
  await expect(page.getByRole('table', { name: 'The count' }).getByRole('row')).toHaveText([
    /Black.*White/,
    /Stones15/,
    /Territory\+ 13/,
    /Komi/,
    /Total28/,
  ]);

  await game.point('D4').click();
  await expect(game.status).toContainText('This black group is alive');
  await expect(game.point('A7')).toHaveAccessibleName(/eye/);
  await expect(game.button('Mark it dead')).toBeHidden();
  await expectAccessible(page);

  await game.point('B4').click();
  await expect(game.status).toContainText('This white stone is dead');
  // Watched from inside the page, because the captured stone is off the board only briefly.
  const captured = page.waitForFunction(() => document.querySelector('[aria-label^="B4, empty"]'));
  await game.button('Show me').click();
  await captured;
  await expect(game.status).toContainText('Back to the count');
  await expect(game.point('B4')).toHaveAccessibleName(/^B4, white, dead/);

  await game.button('Accept the count').click();
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
});

test('a seki shows its shared liberties, which score for nobody', async ({ game }) => {
  await game.restoreDiagram(SEKI, { komi: 0.5 }, PASSES);
  await expect(game.status).toContainText('No stones are dead. By this count: Black wins by 2.5 points.');
  await game.point('F3').click();
  await expect(game.status).toContainText('lives in seki');
  await expect(game.point('E5')).toHaveAccessibleName('E5, empty, shared liberty');
  await expect(game.points('shared liberty')).toHaveCount(2);
});

test('an open border sends the game back to play, once', async ({ game }) => {
  await game.restoreDiagram(OPEN_BORDER, { komi: 0.5 }, PASSES);
  await expect(game.status).toContainText('Play goes on, because the border is open at');
  await expect(game.points('open border').first()).toBeVisible();
  await game.play('D4');
  await game.pass();
  await game.pass();
  await expect(game.status).toContainText('Black wins by 6.5 points.');
});

test('in a dispute the player moves first, and the computer must capture', async ({ game }) => {
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5, bots: { black: 'medium' } }, PASSES);
  await game.button('Disagree and play on').click();
  await expect(game.status).toContainText('White to play');
  await expect(game.points('in doubt')).toHaveAccessibleName(/^B4/);
  await game.pass();
  await expect(game.status).toContainText('Black plays on, to capture stones that would otherwise count.');
  await game.playOut();
  await expect(game.point('B4')).not.toHaveAccessibleName(/white/);
  await expect(game.status).toContainText('Black wins by 6.5 points.');
});

test('two players toggle a group, reload while counting, and accept a draw', async ({ game, page }) => {
  await game.restoreDiagram(DEAD_STONE, { komi: 7 }, PASSES);
  await expect(game.status).toContainText('The game is a draw.');
  await game.point('B4').click();
  await game.button('Mark it alive').click();
  await expect(game.status).toContainText('White wins by 10 points.');

  await page.reload();
  await expect(game.status).toContainText('By this count: White wins by 10 points.');
  await game.point('B4').click();
  await game.button('Mark it dead').click();
  await game.button('Accept the count').click();
  await expect(game.status).toHaveText('The game is a draw.');
});

test('without the network, the count is still made', async ({ game, page }) => {
  await page.route('**/network/*', (route) => route.abort());
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5 }, PASSES);
  await expect(game.status).toContainText('Black wins by 6.5 points.');
});

test('a costly pass is warned of, until the warning is turned off', async ({ game }) => {
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5, ending: 'asItStands' });
  await game.button('Pass').click();
  await expect(game.status).toContainText('The stones at B4 will count as alive unless you capture them.');
  await game.button('Keep playing').click();
  await expect(game.points('not yet captured')).toHaveCount(0);

  await game.button('Pass').click();
  await game.button('Stop warning me').click();
  await game.button('Pass').click();
  await expect(game.status).toHaveText('Black passes.');
  await game.button('Pass').click();
  await expect(game.status).toContainText('White wins by 3.5 points.');
});

test('Estimate shows ownership and the lead until the next move', async ({ game }) => {
  await game.restoreDiagram(DEAD_STONE, { komi: 0.5 });
  await game.button('Estimate').click();
  await expect(game.status).toContainText(/Black leads by about [5-8] points/);
  await expect(game.point('B4')).toHaveAccessibleName('B4, white, Black’s territory');
  await game.play('A4');
  await expect(game.point('B4')).toHaveAccessibleName('B4, white');
});

test('Hard offers to resign a hopeless game, and the player may take the win or play on', async ({
  game,
  page,
}) => {
  // Black walls off the right of a 5×5 board and White the left, but no result could make up this komi.
  const events = [12, 11, 7, 6, 17, 16, 13, 10].map((point, turn) => ({
    type: 'move',
    colour: turn % 2 === 0 ? 'black' : 'white',
    point,
  }));
  await game.restoreDiagram('.....\n'.repeat(5), { komi: -30, bots: { white: 'hard' } }, events);
  await game.play('C5');
  await expect(game.status).toContainText('Hard sees no way to win, and offers to resign.');
  const offered = await readStores(page);
  await game.button('Play on to the count').click();
  await expect(game.status).toHaveText('Play goes on to the count. Black to play.');
  await page.reload();
  await expect(game.status).toContainText('Black to play');
  await expect(game.button('Take the win'), 'it stays declined').toBeHidden();

  await writeStores(page, { games: offered.games });
  await page.reload();
  await game.button('Take the win').click();
  await expect(game.status).toContainText('White resigns. Black wins.');
});
