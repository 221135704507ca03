import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { lingui } from '@lingui/vite-plugin';
import { defineConfig, type HtmlTagDescriptor, type IndexHtmlTransformContext } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { buildCatalogues } from './catalogues.ts';
import { compileMessages } from './compile-messages.ts';
import { compileCourse } from './course-files.ts';
import { manifestIn } from './manifest.ts';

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
    // It reports on any slow machine, and there is nothing to act on.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  plugins: [
    lingui({
      cwd: import.meta.dirname,
      macroTransform: { macro: { descriptorFields: 'message' } },
    }),
    buildCatalogues(),
    compileMessages(),
    compileCourse(),
    {
      name: 'clear-assets',
      apply: 'build',
      renderStart: (): void => rmSync(join(site, 'assets'), { recursive: true, force: true }),
    },
    {
      // Left to the script, the game module's download would begin a round trip later.
      name: 'preload-game-module',
      transformIndexHtml: (_html: string, { bundle = {} }: IndexHtmlTransformContext): HtmlTagDescriptor[] =>
        Object.keys(bundle)
          .filter((file: string): boolean => /\/game-[\w-]+\.wasm$/.test(file))
          .map(
            (file: string): HtmlTagDescriptor => ({
              tag: 'link',
              attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: `./${file}` },
              injectTo: 'head',
            }),
          ),
    },
    VitePWA({
      // offline/service-worker.ts registers it.
      injectRegister: false,
      manifest: manifestIn('en'),
      workbox: {
        // Not the network, which is kept in IndexedDB, nor config.json, which a host may edit at any time.
        globPatterns: ['index.html', 'notices.txt', 'manifest-*', 'assets/*'],
        navigateFallback: null,
        // Whatever a link carries, it must get the page that belongs to the saved files.
        ignoreURLParametersMatching: [/.*/],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
