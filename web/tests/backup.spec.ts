import type { Page } from '@playwright/test';
import { chance } from './support/chance';
import { expect, expectAccessible, test } from './support/fixtures';
import type { GamePage } from './support/game-page';
import {
  BLUNDER_GAME,
  backUp,
  backupOf,
  openGames,
  openSgf,
  playedGame,
  RELEASED_BACKUPS,
  releasedBackup,
  restore,
  rows,
} from './support/records';

/** A long run: PONNUKI_FUZZ_SECONDS=600 PONNUKI_FUZZ_SEED=2 playwright test -c web backup -g mutated */
const FUZZ_SECONDS = Number(process.env.PONNUKI_FUZZ_SECONDS ?? 0);
const FUZZ_SEED = Number(process.env.PONNUKI_FUZZ_SEED ?? 1);
const FUZZ_ROUNDS = 3;

function cleared(level: number) {
  return { key: 'levels', content: { version: 1, value: [{ level, margin: 0, unaided: true }] } };
}

/** Leaves something in every store, and gives the backup. */
async function liveALittle(page: Page, game: GamePage) {
  await openGames(page);
  await restore(page, backupOf({ values: [cleared(1)] }));
  await expect(game.status).toContainText('restored');
  await game.open();
  await page.getByText('Settings and keys').click();
  await page.getByLabel('Mark groups in atari').check();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5 C3');
  await openSgf(page, BLUNDER_GAME);
  await expect(game.status).toContainText('The review is ready', { timeout: 180_000 });
  await game.point('A1').click();
  await game.button('Try again').last().click();
  await game.button('Show the answer').click();
  await expect(game.status).toContainText('practice list');
  await openGames(page);
  return backUp(page);
}

async function wipe(page: Page) {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase('ponnuki').onsuccess = resolve;
      }),
  );
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.getByText('Every game that you play')).toBeVisible();
}

test('one file brings everything to an empty browser, and a second restore adds nothing', async ({
  page,
  game,
}) => {
  const backup = await liveALittle(page, game);
  await wipe(page);
  await restore(page, `\ufeff${backup.replaceAll('],"', '],\r\n"')}`);
  await expect(game.status).toContainText('2 games added');
  expect(JSON.parse(await backUp(page))).toEqual(JSON.parse(backup));
  await restore(page, backup);
  await expect(game.status).toContainText('0 games added');

  await expect(page.getByRole('link', { name: /Practice 1 moment/ })).toBeVisible();
  await rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }).click();
  await expect(game.point('A1')).toHaveAccessibleName(/variation B/);
  await expect(game.button('Show me').first()).toBeVisible();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(game.point('C3')).toHaveAccessibleName(/white/);
  await page.getByText('Settings and keys').click();
  await expect(page.getByLabel('Mark groups in atari')).toBeChecked();
});

for (const name of RELEASED_BACKUPS) {
  test(`${name} restores whole, with its review`, async ({ page, game }) => {
    await page.route('**/network/*', (route) => route.abort());
    await openGames(page);
    await restore(page, releasedBackup(name));
    await expect(game.status).toContainText('2 games added');
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(page.getByRole('link', { name: /Practice 1 moment/ })).toBeVisible();
    await rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }).click();
    await expect(page.getByText('White left the 3 stones at E6 in atari')).toBeVisible();
  });
}

test('restoring keeps the longer of two copies of a game, and both where they part', async ({
  page,
  game,
}) => {
  await openGames(page);
  for (const [points, added, moves] of [
    [[1, 2], 1, [/2 moves/]],
    [[1], 0, [/2 moves/]],
    [[1, 2, 3], 1, [/3 moves/]],
    [[1, 9], 1, [/3 moves/, /2 moves/]],
    [[1, 9], 0, [/3 moves/, /2 moves/]],
  ] as const) {
    await restore(page, backupOf({ games: [playedGame('same', [...points])] }));
    await expect(game.status).toContainText(`: ${added} game`);
    await expect(rows(page)).toHaveText([...moves]);
  }
});

test('restored progress is added to the progress already made', async ({ page, game }) => {
  await openGames(page);
  for (const level of [2, 1]) {
    await restore(page, backupOf({ values: [cleared(level)] }));
    await expect(game.status).toContainText('restored');
  }
  await page.goto('./#/levels/3');
  await expect(game.board).toBeVisible();
  await openGames(page);
  expect(await backUp(page)).toMatch(/"level":1.*"level":2|"level":2.*"level":1/);
});

test('a bad file changes nothing, and a bad item is set aside', async ({ page, game }) => {
  await openGames(page);
  const sound = backupOf({ games: [playedGame('first', [40])] });
  await restore(page, sound);
  await expect(rows(page)).toHaveCount(1);
  const before = await backUp(page);
  for (const [content, cause] of [
    [BLUNDER_GAME, 'is not a Ponnuki backup'],
    [sound.slice(0, -9), 'cut short'],
    ['null', 'is not a Ponnuki backup'],
    [backupOf({ version: 3 }), 'newer version'],
    [backupOf({ games: {} }), 'a part of it is missing'],
  ]) {
    await restore(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expectAccessible(page);
  expect(await backUp(page)).toEqual(before);

  const damaged = playedGame('damaged', [40, 40]);
  await restore(page, backupOf({ games: [damaged, playedGame('second', [3])] }));
  await expect(game.status).toContainText('1 game added');
  await expect(page.getByRole('alert')).toContainText('Set aside and kept: 1 item');
  expect(JSON.parse(await backUp(page)).setAside).toMatchObject([{ content: damaged }]);
});

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  2,
  0.5,
  81,
  1e300,
  '',
  'white',
  '__proto__',
  '\ud800',
  '(;',
  [],
  [[]],
  {},
];

/** Mostly changes to the structure, which get past the parser; sometimes to the text. */
function mutate(backup: string, below: (limit: number) => number) {
  const splice = (text: string) => {
    const [at, from] = [below(text.length), below(text.length)];
    return text.slice(0, at) + text.slice(from, from + below(12)) + text.slice(at + below(12));
  };
  if (below(8) === 0) return below(2) ? splice(backup) : backup.slice(0, below(backup.length));
  const root = JSON.parse(backup);
  for (let changes = 1 + below(3); changes > 0; changes--) {
    const anyKey = (node: object) => Object.keys(node)[below(Object.keys(node).length)];
    let [parent, key] = [root, anyKey(root)];
    while (parent[key] instanceof Object && Object.keys(parent[key]).length > 0 && below(8) > 0) {
      [parent, key] = [parent[key], anyKey(parent[key])];
    }
    const [old, way] = [parent[key], below(5)];
    if (way === 0) delete parent[key];
    else if (way === 1) parent[key] = structuredClone(parent[anyKey(parent)]);
    else if (way === 2 && typeof old === 'string') parent[key] = splice(old);
    else if (way === 2 && typeof old === 'number') parent[key] = old + below(5) - 2;
    else parent[key] = structuredClone(ODD_VALUES[below(ODD_VALUES.length)]);
  }
  return JSON.stringify(root);
}

/** Hands over a file from inside the page, which is many times quicker than the file chooser. */
async function feed(page: Page, content: string) {
  const answer = await page.evaluate(async (text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'backup.json'));
    const input = document.querySelector('input[aria-label="Restore a backup"]') as HTMLInputElement;
    input.files = data.files;
    input.dispatchEvent(new Event('change'));
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector('main progress'));
    return [...document.querySelectorAll('[role=status], [role=alert]')]
      .map((said) => said.textContent)
      .join('');
  }, content);
  expect(answer, content).toMatch(/^The backup is restored|^backup\.json /);
}

test('mutated backups are answered, lose nothing, and leave every screen working', async ({ page, game }) => {
  test.setTimeout((FUZZ_SECONDS + 480) * 1000);
  await openGames(page);
  await restore(page, releasedBackup());
  await expect(game.status).toContainText('restored');
  const backup = await backUp(page);
  const original = JSON.parse(backup);
  const below = chance(FUZZ_SEED);
  const end = Date.now() + FUZZ_SECONDS * 1000;

  for (let round = 0; round < FUZZ_ROUNDS || Date.now() < end; round++) {
    // Into an empty browser, where whatever passes the checks is taken in and then used.
    await wipe(page);
    await feed(page, mutate(backup, below));
    for (const link of await page
      .locator('main a[href^="#/games/"]')
      .evaluateAll((all) => all.map((a) => a.hash))) {
      await page.goto(`./${link}`);
      await expect(game.board.or(page.getByRole('heading', { name: 'Practice' }))).toBeVisible();
      const deeper = game.button('Show me').or(game.button('Solve')).last();
      if (await deeper.isVisible()) await deeper.click();
      await openGames(page);
    }
    await game.open();
    await openGames(page);

    // Over a player's own data, which must all be there afterwards.
    await wipe(page);
    await feed(page, backup);
    for (let again = 0; again < 40; again++) await feed(page, mutate(backup, below));
    const after = JSON.parse(await backUp(page));
    for (const list of ['games', 'imports', 'trees', 'reviews', 'puzzles', 'slots']) {
      expect(after[list], `${list} in round ${round}`).toEqual(expect.arrayContaining(original[list]));
    }
  }
});
