// Backs up and restores 10,000 reviewed 19×19 games in Chromium, and reports the most memory that the whole
// browser held meanwhile. Run it after scripts/build, on Linux. It needs 4 GB of disk in the temporary folder.
import { mkdtempDisposableSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { chromiumOptions, PONNUKI, serveSite } from '../../tests/support/programs.ts';

const GAMES: number = Number(process.argv[2] ?? 10_000);
const MOVES: number = 250;
const SAMPLE_MS: number = 250;

type Backup = Record<string, { id: string }[]>;

/** Easy, which is slow to pass, against itself, as a game of two players that a backup might hold. */
async function playedGame(seed: number): Promise<object> {
  using engine = new GtpEngine(PONNUKI, ['--bot', 'easy', '--seed', String(seed)]);
  await engine.ask('boardsize 19');
  const events: object[] = [];
  for (let move = 0; move < MOVES; move++) {
    const colour = move % 2 ? 'white' : 'black';
    const vertex = await engine.ask(`kgs-genmove_cleanup ${colour}`);
    const column = 'ABCDEFGHJKLMNOPQRST'.indexOf(vertex.charAt(0));
    events.push({
      type: 'move',
      colour,
      point: column < 0 ? -1 : (19 - Number(vertex.slice(1))) * 19 + column,
    });
  }
  const record = {
    version: 1,
    setup: { width: 19, height: 19 },
    events,
    undone: [],
    help: [],
    secondsUsed: 0,
  };
  return { id: `game${seed}`, slot: 'play', updated: Date.now(), record };
}

/** Proportional set size, which counts a page that processes share only once. */
async function browserBytes(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  let kibibytes = 0;
  for (const { id } of processInfo) {
    try {
      kibibytes += Number(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').match(/^Pss: +(\d+)/m)?.[1] ?? 0);
    } catch {
      // It has just ended.
    }
  }
  return 1024 * kibibytes;
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}

/** In a browser with this profile on disk: a private window would keep the database itself in memory. */
async function measure(
  title: string,
  profile: string,
  address: string,
  work: (page: Page) => Promise<string>,
): Promise<void> {
  await using context = await chromium.launchPersistentContext(profile, chromiumOptions());
  const session = await (context.browser() as Browser).newBrowserCDPSession();
  const page = await context.newPage();
  page.setDefaultTimeout(3_600_000);
  await page.goto(`${address}#/games`);
  await page.getByText('Your games').first().waitFor();
  const before = await browserBytes(session);
  const start = performance.now();
  let peak = before;
  let isDone = false;
  const working = work(page).finally((): void => {
    isDone = true;
  });
  while (!isDone) {
    peak = Math.max(peak, await browserBytes(session));
    await page.waitForTimeout(SAMPLE_MS);
  }
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `${title}: ${await working} ${seconds} s; ${megabytes(before)} before, ${megabytes(peak)} at most`,
  );
}

async function restore(page: Page, file: string): Promise<string> {
  await page.getByLabel('Restore a backup').setInputFiles(file);
  const answer = page.getByRole('status').filter({ hasText: 'restored' }).or(page.getByRole('alert'));
  return answer.first().innerText();
}

async function backUp(page: Page, file: string): Promise<string> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Back up everything' }).click();
  await (await saving).saveAs(file);
  return `a file of ${megabytes(statSync(file).size)}.`;
}

/** As the first release wrote it: version 1, plain, and on one line. */
function* copiesOf(few: Backup, originals: number): Generator<string> {
  yield '{"format":"ponnuki-backup","version":1';
  for (const list of ['games', 'imports', 'trees', 'reviews', 'puzzles', 'values', 'slots', 'setAside']) {
    yield `,"${list}":[`;
    const items = ['games', 'reviews', 'puzzles'].includes(list) ? (few[list] ?? []) : [];
    for (let copy = 0; copy < GAMES / originals; copy++) {
      for (const [index, item] of items.entries()) {
        yield `${copy + index > 0 ? ',' : ''}${JSON.stringify({ ...item, id: `copy${copy}-${item.id}` })}`;
      }
    }
    yield ']';
  }
  yield '}';
}

using folder = mkdtempDisposableSync(join(tmpdir(), 'ponnuki-'));
using server = await serveSite();
const at = (name: string): string => join(folder.path, name);
const games = [await playedGame(1), await playedGame(2)];

await writeFile(at('few.json'), copiesOf({ games } as Backup, GAMES));
await measure('Reviewing the originals', at('first'), server.address, async (page: Page): Promise<string> => {
  const answer = await restore(page, at('few.json'));
  if (!answer.includes(`${games.length} games added`)) throw new Error(answer);
  for (const index of games.keys()) {
    await page.getByRole('link', { name: 'Review' }).nth(index).click();
    await page.getByText('The review is ready').waitFor();
    await page.getByRole('link', { name: 'Games', exact: true }).click();
  }
  return backUp(page, at('few.json'));
});
await writeFile(at('plain.json'), copiesOf(JSON.parse(readFileSync(at('few.json'), 'utf8')), games.length));

const plain = `Restoring ${megabytes(statSync(at('plain.json')).size)} of plain JSON`;
await measure(
  plain,
  at('second'),
  server.address,
  (page: Page): Promise<string> => restore(page, at('plain.json')),
);
await measure(
  'Backing up',
  at('second'),
  server.address,
  (page: Page): Promise<string> => backUp(page, at('packed')),
);
await measure(
  'Restoring that',
  at('third'),
  server.address,
  (page: Page): Promise<string> => restore(page, at('packed')),
);
