import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { PONNUKI } from '../support/programs.ts';

// The program serves the site beside it, so a copy gets a small site of its own.
const root = mkdtempSync(join(tmpdir(), 'ponnuki-serve-'));
const program = join(root, 'bin/ponnuki');
mkdirSync(join(root, 'bin'));
mkdirSync(join(root, 'site/assets'), { recursive: true });
copyFileSync(PONNUKI, program);
const wasm = 'go '.repeat(500);
const digits = '0123456789';
writeFileSync(join(root, 'site/digits.txt'), digits);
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

async function request(path, headers = {}, method = 'GET') {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers, method }), 'response');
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

test('gzip is sent only to those who want it', async () => {
  const wants = ['GZIP', 'x-gzip', '*', 'br;q=1, gzip ; q=0.001', 'identity;q=0.5, gzip'];
  const refusals = [
    '',
    'br',
    'gzip;q=0',
    'gzip; Q=0.000, *',
    '*;q=0, identity',
    'gzip;q=0.5, identity',
    'nogzip',
  ];
  for (const accepted of [...wants, ...refusals]) {
    const { headers } = await request('/assets/game-1234.wasm', { 'accept-encoding': accepted });
    assert.equal(headers['content-encoding'], wants.includes(accepted) ? 'gzip' : undefined, accepted);
  }
});

test('a tag is found in a list, and only If-None-Match takes a weak one', async () => {
  const { etag } = (await request('/digits.txt')).headers;
  for (const [header, value, status] of [
    ['if-none-match', `"other", W/${etag}`, 304],
    ['if-none-match', '*', 304],
    ['if-none-match', '"other"', 200],
    ['if-match', `"other", ${etag}`, 200],
    ['if-match', `W/${etag}`, 412],
  ]) {
    assert.equal((await request('/digits.txt', { [header]: value })).status, status, `${header}: ${value}`);
  }
});

test('ranges are served, refused with the length, or ignored, as RFC 9110 says', async () => {
  for (const [range, ...expected] of [
    ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
    ['bytes=7-', 206, 'bytes 7-9/10', '789'],
    ['bytes=7-99', 206, 'bytes 7-9/10', '789'],
    ['bytes=-2', 206, 'bytes 8-9/10', '89'],
    ['bytes=-99', 206, 'bytes 0-9/10', digits],
    ['bytes=10-', 416, 'bytes */10', ''],
    ['bytes=-0', 416, 'bytes */10', ''],
    ['bytes=0-1,99-', 200, undefined, digits],
    ['bytes=0-1,4-2', 200, undefined, digits],
    ['stones=1-2', 200, undefined, digits],
  ]) {
    const { status, headers, body } = await request('/digits.txt', { range });
    assert.deepEqual([status, headers['content-range'], String(body)], expected, range);
    assert.ok(headers['content-security-policy'], range);
  }
  assert.equal((await request('/digits.txt', { range: 'bytes=2-4' }, 'HEAD')).status, 200);
  assert.equal((await request('/absent', { range: 'stones=1-2' })).status, 404);
});

test('a download resumes only into the same bytes', async () => {
  const path = '/assets/game-1234.wasm';
  const gzip = { 'accept-encoding': 'gzip' };
  const whole = await request(path, gzip);
  const { etag } = whole.headers;
  const rest = await request(path, { ...gzip, range: 'bytes=5-', 'if-range': etag });
  assert.deepEqual([rest.status, rest.body], [206, whole.body.subarray(5)]);

  const unpacked = await request(path, { range: 'bytes=5-', 'if-range': etag });
  assert.deepEqual([unpacked.status, String(unpacked.body)], [200, wasm]);
  for (const stale of ['"older"', `W/${etag}`, 'Sat, 29 Oct 1994 19:43:31 GMT']) {
    for (const range of ['bytes=5-', 'bytes=99999-']) {
      const { status, body } = await request(path, { ...gzip, range, 'if-range': stale });
      assert.deepEqual([status, body], [200, whole.body], stale);
    }
  }
});

test('a download that stalls for a while is not cut off', async () => {
  // More than the system's buffers can hold, so that the server has to wait.
  const large = Buffer.alloc(32 * 2 ** 20);
  writeFileSync(join(root, 'site/large.bin'), large);
  const [response] = await once(get({ host: '127.0.0.1', port, path: '/large.bin' }), 'response');
  // With httplib's own timeouts, the server gives up within 15 seconds.
  await pause(17_000);
  assert.equal((await buffer(response)).length, large.length);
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
