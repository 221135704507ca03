import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { reachLevel } from './support/levels';
import { playedGame } from './support/records';
import { readStores, storeValue, writeStores } from './support/stores';

async function expectGameDownloads(game: GamePage) {
  const download = game.page.waitForEvent('download');
  await game.page.getByRole('button', { name: /^Download/ }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(';B[ee]');
}

test('two tabs keep both their games, and both their settings', async ({ game, context }) => {
  await game.open();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5');
  const other = new GamePage(await context.newPage());
  await other.open();
  await game.play('C3');
  await other.play('G7');
  await expect(other.page.getByRole('alert')).toContainText('Both versions are kept');

  for (const [tab, setting] of [
    [game, 'Mark groups in atari'],
    [other, 'Sounds'],
  ] as const) {
    await tab.page.getByText('Settings and keys').click();
    await tab.page.getByLabel(setting).check();
  }
  const settings = async () =>
    (await readStores(game.page)).values.find(([key]) => key === 'settings')?.[1].value;
  await expect.poll(settings).toMatchObject({ markAtari: true, sounds: true });
  const { games } = await readStores(game.page);
  expect(games.map(([, { record }]) => record.events.at(-1).point).sort()).toEqual([24, 56]);
});

test('with storage blocked, play goes on and the game can be downloaded', async ({ game, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await game.open();
  await game.play('E5');
  await expect(game.status).toContainText('White plays');
  await expect(page.getByRole('alert')).toContainText('not letting Ponnuki store anything');
  await expectGameDownloads(game);
});

test('with storage full, the player is told, and nothing is missing once there is room', async ({
  game,
  page,
}) => {
  await game.open();
  await game.newGame({ opponent: 'Two players' });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
    addEventListener('room', () => Object.assign(IDBObjectStore.prototype, { put }));
  });
  await game.play('E5');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expectGameDownloads(game);

  await page.evaluate(() => dispatchEvent(new Event('room')));
  await game.play('C3');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(game.point('E5')).toHaveAccessibleName(/black/);
});

for (const [words, record] of [
  ['is damaged', { version: 1, setup: { width: 9, height: 9 }, events: [{ type: 'move', point: 'x' }] }],
  ['newer version', { version: 99, anything: true }],
] as const) {
  test(`a record that is told as “${words}” is set aside and kept, and the rest opens`, async ({
    game,
    page,
  }) => {
    await game.open();
    await storeValue(page, 'settings', { markAtari: true });
    await game.restore(record);
    await expect(page.getByRole('alert')).toContainText(words);
    await game.play('E5');
    expect((await readStores(page)).setAside[0][1].content.record).toEqual(record);
    await page.getByText('Settings and keys').click();
    await expect(page.getByLabel('Mark groups in atari')).toBeChecked();
  });
}

for (const [store, address, content, words] of [
  ['trees', '#/games/odd', { version: 1, sgf: 7 }, 'A stored record is damaged'],
  ['reviews', '#/games/odd', { version: 2 }, 'A stored review comes from a newer version'],
  ['trees', '#/games/odd', { version: 1, sgf: '(;SZ[9];B[ee];W[c' }, 'A stored record is damaged'],
  ['puzzles', '#/games', { version: 1, due: 'soon' }, 'A moment in the practice list is damaged'],
] as const) {
  test(`an unreadable item of ${store}, ${JSON.stringify(content)}, is set aside and kept, and its game opens`, async ({
    game,
    page,
  }) => {
    await game.open();
    const item = { id: 'odd', ...content };
    await writeStores(page, {
      games: [['odd', { ...playedGame('odd', []), revision: 1 }]],
      [store]: [['odd', item]],
    });
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(words);
    const stores = await readStores(page);
    expect(stores[store]).toEqual([]);
    expect(stores.setAside).toMatchObject([[1, { store, key: 'odd', content: item }]]);
    await page.goto('#/games/odd');
    await expect(game.board).toBeVisible();
  });
}

test('a player with cleared levels to lose is offered the backup after one game', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
  });
  await reachLevel(game, 4);
  await game.resign();
  await expect(page.getByRole('link', { name: 'Back them up' })).toBeVisible();
});

test('a player with games to lose asks for lasting storage, and is offered the backup if refused', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = 'yes';
      return false;
    };
  });
  await game.open();
  for (let played = 0; played < 3; played++) {
    await expect(page.locator('html')).not.toHaveAttribute('data-asked');
    await game.newGame({ opponent: 'Two players' });
    await game.play('E5');
    await game.resign();
    await expect(game.status).toContainText('resigns');
  }
  await expect(page.getByRole('link', { name: 'Back them up' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-asked');
});

test('a worker that crashes while it thinks is replaced, and the game goes on', async ({ game, page }) => {
  await game.open();
  await game.play('E5');
  await expect(game.points('white')).toHaveCount(1);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError('unreachable');
    };
  });
  await game.points('empty').first().click();
  await expect(game.points('white')).toHaveCount(2);
  expect(page.workers()).not.toContain(worker);
});
