// Times the review and the list of games in Chromium, as a player meets them. Run it after scripts/build.
import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { PONNUKI, serveSite } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';

const STORED_GAMES: number = 2000;

/** Medium against itself, which makes enough mistakes for every turning point to be studied. */
async function selfPlay(side: number, moves: number): Promise<string> {
  using engine = new GtpEngine(PONNUKI, ['--bot', 'medium', '--seed', '1']);
  using folder = mkdtempDisposableSync(join(tmpdir(), 'ponnuki-'));
  await engine.ask(`boardsize ${side}`);
  for (let move = 0; move < moves; move++) await engine.ask(`kgs-genmove_cleanup ${move % 2 ? 'w' : 'b'}`);
  await engine.ask(`printsgf ${join(folder.path, 'game.sgf')}`);
  return readFileSync(join(folder.path, 'game.sgf'), 'utf8');
}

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

/** Spent by all of the browser's processes, and so hardly changed by the machine's other work. */
async function processorSeconds(page: Page): Promise<number> {
  const session = await (page.context().browser() as Browser).newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum: number, { cpuTime }: { cpuTime: number }): number => sum + cpuTime, 0);
}

/** From a fresh page, so the time includes loading the modules and starting the workers. */
async function timeReview(page: Page, site: string, sgf: string): Promise<string> {
  await arrive(page, `${site}#/games`, 'Your games');
  const before = await processorSeconds(page);
  const [quick, whole] = await secondsUntil(
    page,
    ['Studying the turning points', 'The review is ready'],
    (): Promise<void> => give(page, 'Open an SGF file', sgf),
  );
  const spent = (await processorSeconds(page)) - before;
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
console.log(`19x19, 250 moves: ${await timeReview(page, site, large)}`);
console.log(`List of ${STORED_GAMES} games of 19x19: ${await timeList(page, site, large)}`);
