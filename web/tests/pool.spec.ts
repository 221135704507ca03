import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { expectFitsWidth, openSgf } from './support/records';

const SLOW = { timeout: 30_000 };

function pretendDevice(page: Page, device: { hardwareConcurrency: number; deviceMemory: number }) {
  return page.addInitScript((figures) => {
    for (const [name, value] of Object.entries(figures)) Object.defineProperty(navigator, name, { value });
  }, device);
}

async function visits(page: Page) {
  const figure = /([\d,]+) positions? searched/.exec(await page.locator('.live-figures').innerText());
  return Number(figure?.[1].replaceAll(',', '') ?? 0);
}

async function analyseLive(page: Page) {
  await openSgf(page, '(;SZ[9]KM[7.5];B[ee];W[cc])');
  await expect(page.getByText('The review is ready').first()).toBeVisible(SLOW);
  await page.getByRole('button', { name: 'Live analysis' }).click();
  await page.getByRole('button', { name: 'Look deeper' }).click();
  await expect.poll(() => visits(page), SLOW).toBeGreaterThan(100);
}

/** Counts, in each worker, the answers that it gives to another worker. */
async function watchHelp(page: Page) {
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      globalThis.helped = 0;
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, ...rest) {
        if (message?.value instanceof Float32Array) globalThis.helped++;
        post.call(this, message, ...rest);
      };
    });
  }
  return () => Promise.all(page.workers().map((worker) => worker.evaluate(() => globalThis.helped)));
}

test('live analysis uses a helper, follows the board, and outlives the helper', async ({ page, game }) => {
  await pretendDevice(page, { hardwareConcurrency: 2, deviceMemory: 8 });
  await page.setViewportSize({ width: 320, height: 640 });
  await analyseLive(page);
  const workers = page.workers();
  expect(workers).toHaveLength(2);
  const helped = await watchHelp(page);
  await expect.poll(async () => Math.max(...(await helped())), SLOW).toBeGreaterThan(10);

  await game.button('Next move').click();
  await expect(game.points('choice 1')).toHaveCount(1);
  await expect(page.getByText(/Black’s chance of winning: \d+%/)).toBeVisible();
  await expectFitsWidth(page);
  expect(page.workers()).toEqual(workers);

  const helper = workers[(await helped()).findIndex((count) => count > 0)];
  await helper.evaluate(() => void setTimeout(() => Function.prototype.missing()));
  await expect.poll(() => page.workers().length).toBe(1);
  const before = await visits(page);
  await expect.poll(() => visits(page), SLOW).toBeGreaterThan(before + 100);
  expect(page.workers()).toHaveLength(1);

  await game.button('Live analysis').click();
  await expect(page.locator('.live-figures')).toBeHidden();
});

test('a phone short of memory gets one worker, which cancelling keeps', async ({ page, game }) => {
  await pretendDevice(page, { hardwareConcurrency: 8, deviceMemory: 1 });
  await game.open();
  await game.newGame({ opponent: 'Master' });
  await game.play('E5');
  await expect(game.points('white')).toHaveCount(1, SLOW);
  const workers = page.workers();
  expect(workers).toHaveLength(1);

  await game.play('A1');
  await page.getByText('Thinking…').waitFor();
  await game.button('Undo').click();
  await game.play('A9');
  await expect(game.points('white')).toHaveCount(2, SLOW);
  expect(page.workers()).toEqual(workers);
});

test('the larger network is fetched only when asked for, is used, and can be removed', async ({
  page,
  game,
}) => {
  await pretendDevice(page, { hardwareConcurrency: 1, deviceMemory: 8 });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/network\/\w+/) ?? [])));
  await analyseLive(page);
  await game.button('Live analysis').click();
  expect(fetched).toEqual(['network/b6c96']);

  await page.goto('./#/offline');
  await game.button('Download the larger one').click();
  await expect(page.getByText('are using the larger Go knowledge')).toBeVisible(SLOW);
  await expectAccessible(page);

  // What the page asks of its workers from the next visit on.
  await page.addInitScript(() => {
    globalThis.networks = {};
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      const order = message.argumentList?.[0]?.value;
      if (order?.name === 'chooseMove') globalThis.networks[JSON.parse(order.json).bot] = order.network;
      if (order?.name === 'studyMove') globalThis.secondOpinion = JSON.parse(order.json).secondOpinion;
      post.call(this, message, ...rest);
    };
  });
  await page.reload();
  await game.open();
  for (const opponent of ['Master', 'Expert']) {
    await game.newGame({ opponent, colour: 'White' });
    await expect(game.status).toContainText(new RegExp(`against ${opponent}\\. Black plays`), SLOW);
  }
  expect(await page.evaluate(() => globalThis.networks)).toEqual({ master: 'large', expert: 'small' });
  await openSgf(page, '(;SZ[9]KM[7.5];B[aa];W[ee])');
  await expect(page.getByRole('article')).toContainText('A bigger move was open to Black', SLOW);
  expect(await page.evaluate(() => globalThis.secondOpinion)).toBe(true);
  expect(fetched).toEqual(['network/b6c96', 'network/b10c128']);

  await page.getByText('More reliable reviews').click();
  await game.button('Remove the larger one').click();
  await expect(game.button('Download the larger one')).toBeVisible();
  await page.goto('./#/offline');
  await page.reload();
  await expect(game.button('Download the larger one')).toBeVisible();
});
