// How long a move in a shipped problem waits for its reply, in Chromium. Run scripts/build first.
//
// Usage: node bench/speed/problems.ts [PROBLEMS]
import { execFileSync } from 'node:child_process';
import { PONNUKI, serveSite } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';

const PROBLEMS: string = process.argv[2] ?? '200';
const MOVES_EACH: number = 3;

/** Clicks an empty point near the fight, and gives the milliseconds until the verdict shows. Null if it is refused. */
function timeMove(lot: number): Promise<number | null> {
  const cells = [...document.querySelectorAll<HTMLElement>('[role=gridcell]')];
  const isEmpty = (cell?: HTMLElement): boolean => cell?.ariaLabel?.includes(', empty') ?? true;
  const near = cells.filter(
    (cell: HTMLElement, i: number): boolean =>
      isEmpty(cell) && !(isEmpty(cells[i - 1]) && isEmpty(cells[i + 1])),
  );
  const status = document.querySelector('[role=status]') as HTMLElement;
  return new Promise((resolve: (ms: number | null) => void): void => {
    const start = performance.now();
    new MutationObserver((): void => {
      if (/Go on|[Ss]olved|no longer works|do better/.test(status.textContent))
        resolve(performance.now() - start);
      else if (/suicide|repeat|ko/.test(status.textContent)) resolve(null);
    }).observe(status, { childList: true, subtree: true });
    near[lot % near.length]?.click();
  });
}

const listed = execFileSync(PONNUKI, ['problems', '--json', '--sample', PROBLEMS, '--seed', '1'], {
  encoding: 'utf8',
});
using server = await serveSite();
await using browser = await startChromium();
const page = await browser.newPage();
const times: number[] = [];
for (const { id } of JSON.parse(listed).problems) {
  await page.goto(`${server.address}#/problems/${id}`);
  await page.locator(`a[href$="${id}"]`).waitFor();
  for (let move = 0; move < MOVES_EACH; move++) {
    const ms = await page.evaluate(timeMove, 7919 * times.length + move);
    if (ms === null) continue;
    times.push(ms);
    await page.getByRole('button', { name: 'Try again' }).click();
  }
}
times.sort((a: number, b: number): number => a - b);
const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(0)} ms`;
console.log(`${times.length} replies: median ${at(0.5)}, 95 in 100 within ${at(0.95)}, worst ${at(1)}`);
