import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';

test('a tab closed while the computer thinks comes back, and the computer replies', async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await game.newGame({ size: '13×13', opponent: 'Hard' });
  await game.play('K10');
  await page.close();

  const again = new GamePage(await context.newPage());
  await again.open();
  await expect(again.point('K10')).toHaveAccessibleName(/black/);
  await expect(again.points('white')).toHaveCount(1);
  await expect(again.page.getByLabel('Opponent')).toHaveValue('hard');
});
