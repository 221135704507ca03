// How quickly the built page answers, in the chromium on PATH. Run scripts/build first.

import type { Locator, Page } from '@playwright/test';
import { serveSite } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';

const TRIES = 9;

/** Milliseconds from the click to the end of the frame that shows its effect. */
async function timeClick(target: Locator): Promise<number> {
  return target.evaluate(
    (element: HTMLElement): Promise<number> =>
      new Promise((resolve: (ms: number) => void): void => {
        const start = performance.now();
        element.click();
        requestAnimationFrame((): void => void setTimeout((): void => resolve(performance.now() - start)));
      }),
  );
}

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a: number, b: number): number => a - b);
  console.log(
    `${name}: median ${sorted[times.length >> 1]?.toFixed(0)} ms, worst ${sorted.at(-1)?.toFixed(0)} ms`,
  );
}

async function measureClicks(page: Page): Promise<void> {
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  const point = (name: string): Locator => page.locator(`[aria-label^="${name}, "]`);
  await page.getByRole('radio', { name: '19×19' }).check();
  await page.getByLabel('Opponent').selectOption('hard');
  await button('New game').click();
  const times: Record<string, number[]> = { 'A tap': [], Undo: [], 'New game': [] };
  for (let i = 0; i < TRIES; i++) {
    for (const name of ['Undo', 'New game']) {
      times['A tap']?.push(await timeClick(point('Q16')));
      await page.getByText('Thinking…').waitFor();
      times[name]?.push(await timeClick(button(name)));
    }
  }
  for (const [name, taken] of Object.entries(times)) report(`${name}, against Hard on 19×19`, taken);
}

async function measureFirstLoad(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.getByRole('grid').waitFor();
  const bytes = await page.evaluate((): number =>
    [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')].reduce(
      (sum: number, entry: PerformanceEntry): number =>
        sum + (entry as PerformanceResourceTiming).encodedBodySize,
      0,
    ),
  );
  console.log(`First load: ${(bytes / 1000).toFixed(0)} kB compressed`);
}

/** With Lighthouse's figures for slow 4G, and a processor four times slower. */
async function timeSlowFirstLoad(page: Page, address: string): Promise<number> {
  // Opening the window is not part of the load.
  await page.waitForTimeout(1000);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(address, { waitUntil: 'commit' });
  const ready = await page.waitForFunction(
    (): number | null => document.querySelector('[role=gridcell]') && performance.now(),
  );
  const ms = Number(await ready.jsonValue());
  await page.close();
  return ms;
}

using site = await serveSite();
await using browser = await startChromium();
const page = await browser.newPage({ serviceWorkers: 'block' });
await measureFirstLoad(page, site.address);
const loads: number[] = [];
while (loads.length < TRIES) loads.push(await timeSlowFirstLoad(await browser.newPage(), site.address));
report('First load on slow 4G, processor slowed four times', loads);
await measureClicks(page);
