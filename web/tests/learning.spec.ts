// Finding one's way in the course: the home, the map, the placement, and advice after a loss.

import { CHAPTERS, LESSONS } from '../../tests/support/course';
import { keys, Learner } from './support/course';
import { expect, expectAccessible, test } from './support/fixtures';
import { backUp, backupOf, openGames, restore } from './support/records';
import { storeValue } from './support/stores';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a first visit has one way in, and a later one takes up where the learner left off', async ({
  game,
  page,
}) => {
  const learner = new Learner(page, keys(page));
  const [first, second] = LESSONS;
  await game.open();
  await expect(page.getByRole('banner').getByRole('link')).toHaveText(['Play', 'Learn', 'Problems', 'Games']);
  await page.setViewportSize({ width: 360, height: 560 });
  await expect(page.getByRole('link', { name: 'Learn to play' })).toBeInViewport({ ratio: 1 });
  await page.getByRole('link', { name: 'Learn to play' }).click();
  await learner.solve(first.boards[0]);
  await page.reload();
  for (const board of first.boards.slice(1)) {
    await learner.solve(board);
    if (board !== first.boards.at(-1)) await game.button('Next').click();
  }
  await expect(page.getByRole('heading', { name: 'Lesson done' })).toBeVisible();
  await page.goto('#/learn/game-5');
  await game.play('C3');

  await game.open();
  const today = page.getByRole('navigation', { name: 'Today' }).getByRole('link');
  await expect(today).toHaveText([/^Resume: /, `Next lesson: ${second.title.message}`, 'Problem of the day']);
  await expect(page.getByRole('link', { name: 'Learn to play' })).toBeHidden();
  await expectAccessible(page);
  await today.first().click();
  await expect(game.point('C3')).toHaveAccessibleName(/black/);
  await openGames(page);
  await game.button('Resume').click();
  await expect(page).toHaveURL(/#\/learn\/game-5$/);
});

test('the map links to every lesson, and a backup joins its progress to what is here', async ({
  game,
  page,
}) => {
  const progress = (done: string[]) => ({ done, won: [], solved: {}, place: done[0] });
  await game.open();
  await storeValue(page, 'course', progress(['stones']));
  await openGames(page);
  await restore(
    page,
    backupOf({ values: [{ key: 'course', content: { version: 1, value: progress(['liberties']) } }] }),
  );
  await expect(game.status).toContainText('restored');
  const { values } = JSON.parse(await backUp(page));
  expect(values.find(({ key }) => key === 'course').content.value.done).toEqual(['stones', 'liberties']);
  await page.goto('#/learn');
  await expect(page.getByRole('link', { name: 'You are here' })).toHaveAttribute('href', '#/learn/capture');
  const links = await page.locator('.path a').evaluateAll((all) => all.map((link) => link.hash));
  expect(links).toEqual(expect.arrayContaining(LESSONS.map(({ id }) => `#/learn/${id}`)));
});

test('the placement stops at the first chapter whose board is missed', async ({ game, page }) => {
  const learner = new Learner(page, keys(page));
  const testOf = ({ lessons }) => lessons.flatMap(({ boards }) => boards).find(({ placement }) => placement);
  const tested = CHAPTERS.filter(testOf);
  await page.goto('./#/learn');
  await page.getByRole('link', { name: 'I already play' }).click();
  for (const chapter of tested.slice(0, 2)) {
    await learner.solve(testOf(chapter));
    await game.button('Next').click();
  }
  await expect(page.locator('.task')).toHaveText(testOf(tested[2]).say.message);
  await game.button('Teach me this').click();
  await page.getByRole('link', { name: 'All lessons' }).click();
  await expect(
    page.getByRole('link', { name: `Continue: ${tested[2].lessons[0].title.message}` }),
  ).toBeVisible();
});

test('a loss offers the lesson that matches its mistakes, or else an easier game', async ({ game, page }) => {
  const inAtari = `
    . . . . . . . . .
    . . . . . . . . .
    . . . O O O . . .
    . . O X X X . . .
    . . . O O O . X .
    . . . . . . . X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`;
  const move = (colour: string, point: number) => ({ type: 'move', colour, point });
  await game.restoreDiagram(inAtari, { bots: { white: 'medium' } }, [move('black', 65), move('white', 33)]);
  await game.resign();
  await expect(page.getByText('You lost 3 stones that you could have saved from atari.')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Lesson: / })).toHaveAttribute('href', '#/learn/escape');

  await game.newGame({ opponent: 'Medium' });
  await game.play('E5');
  await game.resign();
  await game.button('Play with 2 stones ahead').click();
  await expect(game.points('white')).toHaveCount(1);
  await expect(game.points('black')).toHaveCount(2);
});

test('a pass that comes far too early can end the game at once, and the count says why points are nobody’s', async ({
  game,
  page,
}) => {
  await game.open();
  await game.play('E5');
  await expect(game.points('white')).toHaveCount(1);
  await game.pass();
  await expect(game.status).toContainText('marked points are still nobody’s');
  await game.button('Finish now').click();
  await expect(game.button('Accept the count')).toBeVisible();
  await expect(page.getByText(/^\d+ points count for nobody: neither side walled/)).toBeVisible();
});
