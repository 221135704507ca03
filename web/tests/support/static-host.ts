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

interface Habits {
  /** The site that it starts with, under build/. */
  site?: string;
  /** Marks every file that starts with gzip's magic number as Content-Encoding: gzip, as itch.io does. */
  sniffsGzip?: boolean;
  /** Answers 404 for any other ending, as IIS does. */
  knownEndings?: string[];
}

/** The plainest of hosts: a copy of the site in a sub-folder, no headers of ours, and no type for .wasm. */
export async function staticHost({ site: first = 'site', sniffsGzip, knownEndings }: Habits = {}) {
  const root = mkdtempSync(join(tmpdir(), 'ponnuki-host-'));
  const site = join(root, FOLDER);
  const upload = (built: string) => {
    rmSync(site, { recursive: true, force: true });
    cpSync(join(BUILD, built), site, { recursive: true });
  };
  upload(first);
  const asked: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    asked.push(path);
    const isKnown = knownEndings?.includes(extname(path)) ?? true;
    const bytes = isKnown ? await readFile(join(root, path)).catch(() => undefined) : undefined;
    if (sniffsGzip && bytes?.[0] === 0x1f && bytes[1] === 0x8b)
      response.setHeader('content-encoding', 'gzip');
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
    /** Replaces every file with those of another site under build/. */
    upload,
    networkDownloads: () => asked.filter((path) => path.includes('/network/')).length,
    [Symbol.dispose]() {
      stop();
      rmSync(root, { recursive: true });
    },
  };
}
