import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { BUILD } from '../../tests/support/programs';
import { expect, test } from './support/fixtures';
import { firstLoadBytes } from './support/loading';
import { BLUNDER_GAME } from './support/records';

async function thinkingModule() {
  const { default: create } = await import(join(BUILD, 'wasm/modules/thinking.js'));
  const module = await create({ wasmBinary: readFileSync(join(BUILD, 'wasm/modules/thinking.wasm')) });
  module.loadNetwork('small', gunzipSync(readFileSync(join(BUILD, 'site/network/b6c96.net'))));
  return (name: string, args = {}) => JSON.parse(module.call(name, JSON.stringify(args))).value;
}

test('WebAssembly gives the signature that the native tests require', async () => {
  const native = readFileSync(join(BUILD, '../tests/bots/bots_test.cpp'), 'utf8').match(
    /signature\(\), (\d+)U/,
  );
  const call = await thinkingModule();
  expect(call('signature')).toBe(Number(native?.[1]));
});

test('a glance keeps its confidence on the way through the page, so an ignored atari is studied', async () => {
  const call = await thinkingModule();
  const seen = call('glanceAtMoves', { game: BLUNDER_GAME, numbers: [...Array(17).keys()] });
  const glances = seen.map((glance) => ({ ...glance, blackLead: 0 }));
  expect(call('turningPoints', { game: BLUNDER_GAME, glances, studies: [] })).toContain(14);
});

test('the first load is under 160 kB compressed, and all from this site', async ({ page, site }) => {
  const bytes = await firstLoadBytes(page, site);
  const modules = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.wasm'))
      .map((entry) => entry.initiatorType),
  );
  expect(modules, 'the game module is preloaded, and fetched once').toEqual(['link']);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(160_000);
});
