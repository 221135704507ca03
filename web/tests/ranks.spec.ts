// Opponents by rank, the player's own rank, and Match me.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectAccessible, test } from './support/fixtures';
import { reachLevel } from './support/levels';
import { openGames, restore } from './support/records';
import { readStores, storeValue, writeStores } from './support/stores';

const OPENING = [40, 20, 60, 24, 56, 37, 43, 22, 58, 65].map((point, move) => ({
  type: 'move',
  colour: move % 2 === 0 ? 'black' : 'white',
  point,
}));
const BOT_RESIGNS = [
  { type: 'move', colour: 'black', point: 66 },
  { type: 'move', colour: 'white', point: 0, remark: 'offersResignation' },
  { type: 'resign', colour: 'white' },
];

/** A 9×9 game with the player as Black, that has gone on long enough to count. */
function gameAgainst(bot: string, { pairing = 'chosen', help = [] as string[], last = [] as object[] } = {}) {
  const setup = { width: 9, height: 9, bots: { white: bot }, pairing };
  return { version: 3, setup, events: [...OPENING, ...last], undone: [], help };
}

/** Sixty games on 19×19, of which every other was won. */
function evenWith(bot: string) {
  return Array.from({ length: 60 }, (_, game) => ({
    ...{ id: `game-${game}`, width: 19, height: 19, bot, colour: 'black', handicap: 0, extraKomi: 0 },
    ...{
      result: game % 2 ? 'won' : 'lost',
      margin: 10.5,
      wasResigned: false,
      ended: Date.now() - 100 + game,
    },
  }));
}

async function beRanked(game, bot: string) {
  await game.open();
  await writeStores(game.page, { values: [['matchMe', { version: 2, value: evenWith(bot) }]] });
  await game.page.reload();
}

async function keptResults(page) {
  return (await readStores(page)).values.find(([key]) => key === 'matchMe')?.[1].value;
}

test('one slider chooses an opponent of any rank, which plays', async ({ game, page }) => {
  await game.open();
  await page.getByLabel('Opponent').selectOption('By rank');
  const slider = page.getByRole('slider', { name: 'Rank' });
  await expect(page.getByText('You have no rank yet')).toBeVisible();
  await slider.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', '30 kyu');
  await slider.press('End');
  for (const rank of ['2 dan', '1 dan', '1 kyu']) {
    await slider.press('ArrowLeft');
    await expect(slider).toHaveAttribute('aria-valuetext', rank);
  }
  await expectAccessible(page);
  await game.button('New game').click();
  await expect(game.status).toContainText('against 1 kyu bot');
  await game.point('E5').click();
  await expect(game.points('white')).toHaveCount(1);
  await page.reload();
  await expect(slider).toHaveAttribute('aria-valuetext', '1 kyu');
});

test('named opponents and levels show a measured rank, and Hard a range', async ({ game, page }) => {
  await game.open();
  const caption = page.locator('figcaption');
  await expect(caption).toHaveText(/^Easy, a computer opponent · about 2\d kyu on 9×9$/);
  await page.getByRole('radio', { name: '19×19' }).check();
  await page.getByLabel('Opponent').selectOption('Medium');
  await expect(caption).toHaveText(/about \d+ kyu on 19×19$/);
  await page.getByLabel('Opponent').selectOption('Hard');
  await expect(caption).toHaveText(/\d+ kyu to \d+ (kyu|dan) on 19×19$/);
  await reachLevel(game, 3);
  await expect(caption).toHaveText(/kyu on 9×9$/);
});

test('a loss lowers the rank once, and Play again follows it', async ({ game, page }) => {
  await game.restore(gameAgainst('kyu-22', { pairing: 'matched' }));
  await game.button('Resign').click();
  await expect(game.status).toContainText('It will count as a loss for your rank.');
  await game.button('Yes, resign').click();
  await expect(game.status).toContainText(/Your rank so far: below 30 kyu to \d+ kyu\./);
  await page.reload();
  await expect(game.status).toContainText('Your rank');
  expect(await keptResults(page)).toMatchObject([{ bot: 'kyu-22', result: 'lost', wasResigned: true }]);
  await game.button('Play again').click();
  await expect(game.status).toContainText(/against (Rung|30 kyu)/);
});

test('a game with help changes no rank', async ({ game, page }) => {
  await game.restore(gameAgainst('dan-3', { help: ['hint'], last: BOT_RESIGNS }));
  await expect(game.status).toContainText('You had help, so your rank stays as it was.');
  await page.getByLabel('Opponent').selectOption('Match me');
  await expect(page.getByText('You have no rank yet')).toBeVisible();
});

test('a game against Easy counts without a word', async ({ game, page }) => {
  await game.restore(gameAgainst('easy', { last: BOT_RESIGNS }));
  await page.getByLabel('Opponent').selectOption('Match me');
  await expect(page.getByText('From 1 game without help.')).toBeVisible();
  await expect(game.status).not.toContainText('rank');
});

test('one rank serves every board, and gives or takes stones', async ({ game, page }) => {
  await beRanked(game, 'kyu-12');
  await game.newGame({ size: '13×13', opponent: 'Match me' });
  await expect(game.status).toContainText('against 12 kyu bot');
  await expect(page.getByText('Your rank: about 12 kyu')).toBeVisible();
  await expect(page.getByText(/Likely range: 1[3-5] kyu to (9|10|11) kyu\./)).toBeVisible();
  await expect(page.getByText('It is measured against programs')).toBeVisible();

  await page.getByRole('radio', { name: '19×19' }).check();
  await page.getByLabel('Opponent').selectOption('By rank');
  await page.getByLabel('Give or take stones for a fair game').check();
  await page.getByRole('slider', { name: 'Rank' }).fill('13');
  await expect(page.getByText('You take White.')).toBeVisible();
  await expect(page.getByLabel('Your colour')).toBeHidden();
  await page.getByRole('slider', { name: 'Rank' }).fill('23');
  await expect(page.getByText(/^19×19 · [4-7] handicap stones · komi 0.5/)).toBeVisible();
  await expectAccessible(page);
  await game.button('New game').click();
  await expect(game.status).toContainText('You are Black, against 7 kyu bot');
});

test('Match me says when a game will not count', async ({ game, page }) => {
  await game.open();
  await game.newGame({ opponent: 'Match me', more: { Width: '5' } });
  await expect(page.getByText('will not count towards your rank, because its board is so small')).toHaveCount(
    2,
  );
});

test('a released Match me history gives a rank, and merges with a backup', async ({ game, page }) => {
  await game.open();
  const results = ['won', 'won', 'lost', 'wonWithHelp'];
  const ladder = [2, 4, 6, 5].map((rung, i) => ({
    id: `old-${i}`,
    width: 9,
    height: 9,
    rung,
    result: results[i],
  }));
  await storeValue(page, 'matchMe', ladder);
  await page.reload();
  await page.getByLabel('Opponent').selectOption('Match me');
  await expect(page.getByText(/Your rank so far: \d+ kyu to/)).toBeVisible();
  await expect(page.getByRole('img', { name: /won against Rung 4,.* lost to Rung 6\.$/ })).toBeVisible();
  await expect(page.locator('.rank-card .legend')).toHaveText('▲ won ▼ lost □ draw');
  // A triangle that points up fills the bottom corners of its box.
  const pointsUp = await page.locator('.rank-card :is(.won, .lost)').evaluateAll((dots: SVGPathElement[]) =>
    dots.map((dot) => {
      const { x, y, height } = dot.getBBox();
      return dot.isPointInFill(new DOMPoint(x + 1, y + height - 0.5));
    }),
  );
  expect(pointsUp).toEqual([true, true, false]);

  await openGames(page);
  await restore(page, readFileSync(join(import.meta.dirname, 'fixtures/backup-2-rank.json')));
  await expect
    .poll(async () => (await keptResults(page)).map(({ bot }) => bot))
    .toEqual([...['rung-2', 'rung-4', 'rung-6', 'rung-5'], 'kyu-22']);
});
