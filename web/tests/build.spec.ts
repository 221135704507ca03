import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { BUILD, expect, test } from './support/fixtures';

test.use({ serviceWorkers: 'block' });

test('WebAssembly gives the signature that the native tests require', async () => {
  const native = readFileSync(join(BUILD, '../tests/bots/bots_test.cpp'), 'utf8').match(
    /signature\(\), (\d+)U/,
  );
  const { default: create } = await import(join(BUILD, 'wasm/modules/thinking.js'));
  const module = await create({ wasmBinary: readFileSync(join(BUILD, 'wasm/modules/thinking.wasm')) });
  expect(JSON.parse(module.call('signature', '{}'))).toEqual({ value: Number(native?.[1]) });
});

test('the first load is at most 300 kB compressed, and all from this site', async ({ game, page, site }) => {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    expect(response.url()).toContain(site);
    bodies.push(response.body());
  });
  await game.open();
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(300_000);
});
