import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { PONNUKI } from '../support/programs.ts';

// The program serves the site beside it, so a copy gets a small site of its own.
const root = mkdtempSync(join(tmpdir(), 'ponnuki-serve-'));
const program = join(root, 'bin/ponnuki');
mkdirSync(join(root, 'bin'));
mkdirSync(join(root, 'site/assets'), { recursive: true });
copyFileSync(PONNUKI, program);
const wasm = 'go '.repeat(500);
writeFileSync(join(root, 'site/index.html'), '<p>first</p>');
writeFileSync(join(root, 'site/assets/game-1234.wasm'), wasm);
writeFileSync(join(root, 'site/.hidden'), 'private');
writeFileSync(join(root, 'outside.txt'), 'private');
symlinkSync(join(root, 'outside.txt'), join(root, 'site/link.txt'));

const server = spawn(program, ['serve', '--port', '0']);
const port = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//)[1];
after(() => {
  server.kill();
  rmSync(root, { recursive: true });
});

async function request(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test('hashed files are compressed, typed and cached for good', async () => {
  const { headers, body } = await request('/assets/game-1234.wasm', { 'accept-encoding': 'br, gzip' });
  assert.equal(String(gunzipSync(body)), wasm);
  assert.equal(headers['content-type'], 'application/wasm');
  assert.match(headers['cache-control'], /immutable/);
  assert.equal(String((await request('/assets/game-1234.wasm')).body), wasm);
});

test('other files are checked each time, and an edit shows at once', async () => {
  const { headers } = await request('/');
  assert.equal(headers['cache-control'], 'no-cache');
  assert.match(headers['content-security-policy'], /script-src 'self' 'wasm-unsafe-eval'/);
  assert.equal((await request('/', { 'if-none-match': headers.etag })).status, 304);
  writeFileSync(join(root, 'site/index.html'), '<p>second</p>');
  assert.equal(String((await request('/?x=1', { 'if-none-match': headers.etag })).body), '<p>second</p>');
});

test("nothing but the site's files is served", async () => {
  for (const path of [
    '/../outside.txt',
    '/%2e%2e/outside.txt',
    '/link.txt',
    '/.hidden',
    '/assets',
    '/absent',
  ]) {
    assert.equal((await request(path)).status, 404, path);
  }
});

test('a port in use gets a clear message', () => {
  const { status, stderr } = spawnSync(program, ['serve', '--port', port], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`port ${port} is already in use`));
});

test('opened to other machines, it names the addresses that they can use', async () => {
  const open = spawn(program, ['serve', '--host', '0.0.0.0', '--port', '0']);
  const said = String(await once(open.stdout, 'data'));
  open.kill();
  const named = [...said.matchAll(/Other machines open http:\/\/([\d.]+):/g)].map(([, address]) => address);
  const own = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  for (const { address } of own) assert.ok(named.includes(address), said);
  assert.match(said, /^Ponnuki is at /);
  assert.ok(!named.includes('127.0.0.1'), said);
});
