import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { BUILD } from '../../../tests/support/programs';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
export const FOLDER = '/club/go/';

/** The plainest of hosts: a copy of the site in a sub-folder, no headers of ours, and no type for .wasm. */
export async function staticHost() {
  const root = mkdtempSync(join(tmpdir(), 'ponnuki-host-'));
  const site = join(root, FOLDER);
  cpSync(join(BUILD, 'site'), site, { recursive: true });
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const bytes = await readFile(join(root, path)).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(bytes);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const stop = () => server.close().closeAllConnections();
  return {
    root,
    site,
    address: (name = '127.0.0.1', path = FOLDER) => `http://${name}:${port}${path}`,
    stop,
    [Symbol.dispose]() {
      stop();
      rmSync(root, { recursive: true });
    },
  };
}
