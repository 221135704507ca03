// Searches by the page's own pool of workers, through the call that live analysis makes.
import type { Browser, Page } from '@playwright/test';
import { build } from 'vite';
import type { Move, Position } from '../../web/src/platform/engine/values.ts';
import { openBlankPage } from './chromium.ts';
import type { Position as Moves } from './speed.ts';
import { pointOf } from './vertices.ts';

/** As in web/src/platform/engine/analysis-calls.ts. */
type Analyse = (
  args: { position: Position; seconds: number; isDeep: boolean },
  options: { network: 'required'; workers: 'all'; signal?: AbortSignal },
) => Promise<{ visits: number }>;

export interface PoolSpeed {
  visits: number;
  /** From cancelling a search until the next has answered with its first visit. */
  restartsMs: number[];
}

export async function buildPool(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    base: '/pool/',
    resolve: { alias: { '@wasm': `${process.cwd()}/build/wasm/modules` } },
    worker: { format: 'es' },
    build: {
      outDir: 'build/pool',
      rolldownOptions: {
        input: 'web/src/platform/engine/analysis-calls.ts',
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'calls.js' },
        checks: { pluginTimings: false },
      },
    },
  });
}

function positionOf(texts: Moves, side: number): Position {
  const moves = texts.map(
    (text: string): Move => ({
      colour: text.startsWith('B') ? 'black' : 'white',
      point: pointOf(text.slice(2), side),
    }),
  );
  const toMove = moves.at(-1)?.colour === 'black' ? 'white' : 'black';
  return { width: side, height: side, komi: 7.5, black: [], white: [], moves, toMove };
}

/** Runs in the page. Another komi gives a search nothing from the cache or the tree. */
async function measureInPage({
  positions,
  seconds,
}: {
  positions: Position[];
  seconds: number;
}): Promise<PoolSpeed> {
  const { analysePosition }: { analysePosition: Analyse } = await import(`${origin}/pool/calls.js`);
  const search = (position: Position, time: number, signal?: AbortSignal): ReturnType<Analyse> =>
    analysePosition(
      { position, seconds: time, isDeep: true },
      { network: 'required', workers: 'all', signal },
    );
  // The helpers start during the first call, and the browser optimises code once it has run for a while.
  for (const position of positions) await search({ ...position, komi: 6.5 }, 0.4);

  let visits = 0;
  const start = performance.now();
  for (const position of positions) visits += (await search(position, seconds / positions.length)).visits;
  visits /= (performance.now() - start) / 1000;

  const restartsMs: number[] = [];
  for (const position of positions) {
    const cancelling = new AbortController();
    search({ ...position, komi: 5.5 }, 10, cancelling.signal).catch((): void => {});
    await new Promise((resolve: (value: unknown) => void): unknown => setTimeout(resolve, 200));
    const cancelled = performance.now();
    cancelling.abort();
    await search({ ...position, komi: 4.5 }, 0);
    restartsMs.push(performance.now() - cancelled);
  }
  return { visits, restartsMs };
}

/** Makes the page size its pool for this many cores. */
export async function pretendCores(page: Page, cores: number): Promise<void> {
  await page.addInitScript((value: number): void => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
  }, cores);
}

export async function measurePool(
  browser: Browser,
  workers: 1 | 2,
  side: number,
  games: Moves[],
  seconds: number,
): Promise<PoolSpeed> {
  await using page = await browser.newPage();
  await pretendCores(page, workers);
  await openBlankPage(page);
  const positions = games.map((moves: Moves): Position => positionOf(moves, side));
  return await page.evaluate(measureInPage, { positions, seconds });
}
