// Times the review and the list of games in Chromium, as a player meets them. Run it after scripts/build.
// Usage: node bench/speed/review.ts [FILE.sgf ...]
import { readFile } from 'node:fs/promises';
import type { Browser, Page } from '@playwright/test';
import { serveSite } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';
import { processorSeconds } from './processes.ts';
import { selfPlay } from './self-play.ts';

const STORED_GAMES: number = 2000;

/** Seconds, by the page's own clock, from `act` until each of `signs` first shows. */
async function secondsUntil(page: Page, signs: string[], act: () => Promise<unknown>): Promise<string[]> {
  const watch = await page.evaluateHandle((wanted: string[]): { times: Promise<number[]> } => {
    const start = performance.now();
    const shown = (sign: string): Promise<number> =>
      new Promise((resolve: (ms: number) => void): void => {
        const observer = new MutationObserver((): void => {
          if (!document.body.textContent.includes(sign)) return;
          observer.disconnect();
          requestAnimationFrame((): unknown => setTimeout((): void => resolve(performance.now() - start)));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
    return { times: Promise.all(wanted.map(shown)) };
  }, signs);
  await act();
  const times = await watch.evaluate((found: { times: Promise<number[]> }): Promise<number[]> => found.times);
  return times.map((ms: number): string => (ms / 1000).toFixed(2));
}

function give(page: Page, label: string, text: string): Promise<void> {
  return page
    .getByLabel(label)
    .setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function arrive(page: Page, address: string, sign: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(address);
  await page.getByText(sign).first().waitFor();
}

/** From a fresh page, so the time includes loading the modules and starting the workers. */
async function timeReview(page: Page, site: string, sgf: string): Promise<string> {
  await arrive(page, `${site}#/games`, 'Your games');
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const before = await processorSeconds(session);
  const [quick, whole] = await secondsUntil(
    page,
    ['Studying the turning points', 'The review is ready'],
    (): Promise<void> => give(page, 'Open an SGF file', sgf),
  );
  const spent = (await processorSeconds(session)) - before;
  return `quick pass ${quick} s, whole review ${whole} s, using ${spent.toFixed(1)} s of processor time`;
}

async function timeList(page: Page, site: string, sgf: string): Promise<string> {
  await arrive(page, `${site}#/games`, 'Your games');
  await give(page, 'Open an SGF file', sgf.repeat(STORED_GAMES));
  await page.getByText(`Added ${STORED_GAMES.toLocaleString('en')} games`).waitFor({ timeout: 300_000 });
  await arrive(page, site, 'Resign');
  const link = page.getByRole('link', { name: 'Games' });
  const [shown] = await secondsUntil(
    page,
    ['Show more games'],
    (): Promise<void> => link.dispatchEvent('click'),
  );
  return `drawn in ${shown} s`;
}

const small = await selfPlay(9, 60);
const large = await selfPlay(19, 250);
using server = await serveSite();
const site = server.address;
await using browser = await startChromium();
const page = await browser.newPage();
// The network is downloaded and stored here, outside the timings.
await timeReview(page, site, '(;SZ[9];B[aa];W[ee])');
console.log(`9x9, 60 moves: ${await timeReview(page, site, small)}`);
const games = new Map<string, string>([['19x19, 250 moves', large]]);
for (const file of process.argv.slice(2)) games.set(file, await readFile(file, 'utf8'));
for (const [name, sgf] of games) console.log(`${name}: ${await timeReview(page, site, sgf)}`);
await arrive(page, `${site}#/offline`, 'Download the larger one');
await page.getByRole('button', { name: 'Download the larger one' }).click();
await page.getByText('are using the larger Go knowledge').waitFor();
for (const [name, sgf] of games) {
  // Another comment makes it another game, which has no stored review.
  const again = sgf.replace('(;', '(;GC[again]');
  console.log(`${name}, with the larger network: ${await timeReview(page, site, again)}`);
}
console.log(`List of ${STORED_GAMES} games of 19x19: ${await timeList(page, site, large)}`);
