import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vite';

const build = join(import.meta.dirname, '../build');
const site = join(build, 'site');

export default defineConfig({
  // Relative addresses, so that the site works from any folder of any host.
  base: './',
  resolve: { alias: { '@wasm': join(build, 'wasm/modules') } },
  worker: { format: 'es' },
  build: {
    outDir: site,
    // The network is there already, so only the old assets are cleared.
    emptyOutDir: false,
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  plugins: [
    {
      name: 'clear-assets',
      apply: 'build',
      renderStart: (): void => rmSync(join(site, 'assets'), { recursive: true, force: true }),
    },
  ],
});
