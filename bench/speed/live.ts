// Live analysis of a 19x19 game in the built site, with two workers: its memory, and then its rest.
import { setTimeout as sleep } from 'node:timers/promises';
import { serveSite } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';
import { pretendCores } from './pool.ts';
import { megabytes, processorSeconds, residentBytes } from './processes.ts';
import { selfPlay } from './self-play.ts';

const MOVES: number = 250;
/** The seconds spent on each position in turn. The last is enough to reach the limit of visits. */
const STAYS: number[] = [2, 10, 1, 30, 5, 1, 20, 2, 110];
const REPORTS: number = 12;
const IDLE_SECONDS: number = 10;

export async function measureLiveAnalysis(minutes: number): Promise<void> {
  const sgf = await selfPlay(19, MOVES);
  using server = await serveSite();
  await using browser = await startChromium();
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  await pretendCores(page, 2);
  await page.goto(`${server.address}#/games`);
  await page
    .getByLabel('Open an SGF file')
    .setInputFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer: Buffer.from(sgf) });
  await page.getByText('The review is ready').first().waitFor({ timeout: 600_000 });
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await press('Live analysis');
  await press('Look deeper');

  console.log(`Live analysis on 19x19 in Chromium ${browser.version()}: the renderer process, at most`);
  const start = performance.now();
  let steps = 0;
  for (let report = 1; report <= REPORTS; report++) {
    let peak = 0;
    let visits = 0;
    while (performance.now() - start < (60_000 * minutes * report) / REPORTS) {
      await sleep(1000 * (STAYS[steps % STAYS.length] ?? 0));
      peak = Math.max(peak, await residentBytes(session));
      const figure = /([\d,]+) positions/.exec(await page.locator('.live-figures').innerText())?.[1];
      visits = Math.max(visits, Number(figure?.replaceAll(',', '') ?? 0));
      await press(++steps % MOVES === 0 ? 'To the start' : 'Next move');
    }
    const minute = ((performance.now() - start) / 60_000).toFixed(0);
    if (peak > 0)
      console.log(`  by minute ${minute}: ${megabytes(peak)}, with searches of up to ${visits} visits`);
  }
  console.log(`  in ${page.workers().length} workers`);

  await press('Live analysis');
  await sleep(2000);
  const before = await processorSeconds(session);
  await sleep(1000 * IDLE_SECONDS);
  const spent = (await processorSeconds(session)) - before;
  console.log(
    `Switched off, all of Chromium used ${spent.toFixed(2)} s of processor time in ${IDLE_SECONDS} s.`,
  );
}
