// Ponnuki, native and in Chromium, beside KataGo. They take turns, so that all meet the same load.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { PONNUKI } from '../../tests/support/programs.ts';
import { startChromium } from './chromium.ts';
import { measureKataGo, startKataGo } from './katago.ts';
import { buildPool, measurePool } from './pool.ts';
import type { Position, Speed } from './speed.ts';
import { measureWorker, startMeter } from './worker.ts';

export interface Plan {
  sizes: number[];
  rounds: number;
  seconds: number;
}

const RUNNERS = {
  katago: 'KataGo, 1 thread',
  native: 'native, 1 thread',
  threads: 'native, 2 threads',
  worker: 'Chromium, 1 worker',
  workers: 'Chromium, 2 workers',
};

type Runner = keyof typeof RUNNERS;
type Round = Record<Runner, Partial<Speed>> & { restartsMs: number[] };

function measureNative(size: number, threads: number, seconds: number): Speed & { positions: Position[] } {
  const options = ['bench', '--json', `--size=${size}`, `--threads=${threads}`, `--seconds=${seconds}`];
  return JSON.parse(execFileSync(PONNUKI, options, { encoding: 'utf8' }));
}

function median(rounds: Round[], figure: (round: Round) => number): number {
  const sorted = rounds.map(figure).sort((a: number, b: number): number => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

function printRow(name: string, cells: string[]): void {
  console.log(name.padEnd(20) + cells.map((cell: string): string => cell.padStart(15)).join(''));
}

function printRounds(size: number, rounds: Round[]): void {
  const rate = (runner: Runner, figure: keyof Speed): string =>
    median(rounds, (round: Round): number => round[runner][figure] ?? 0).toFixed(0);
  const ratio = (runner: Runner, base: Runner, figure: keyof Speed): string =>
    median(
      rounds,
      (round: Round): number => (round[runner][figure] ?? 0) / (round[base][figure] ?? 0),
    ).toFixed(2);

  printRow(`${size}x${size}`, [
    'evaluations/s',
    'x KataGo',
    'visits/s',
    'x KataGo',
    'playouts/s',
    'random games/s',
  ]);
  for (const runner of Object.keys(RUNNERS) as Runner[]) {
    printRow(RUNNERS[runner], [
      runner === 'workers' ? '-' : rate(runner, 'evaluations'),
      runner === 'workers' ? '-' : ratio(runner, 'katago', 'evaluations'),
      rate(runner, 'visits'),
      ratio(runner, 'katago', 'visits'),
      runner === 'native' || runner === 'worker' ? rate(runner, 'playouts') : '-',
      runner === 'native' || runner === 'worker' ? rate(runner, 'randomGames') : '-',
    ]);
  }
  console.log(`Chromium plays ${ratio('worker', 'native', 'randomGames')} times the native random games.`);
  console.log(`Two threads make ${ratio('threads', 'native', 'visits')} times the visits of one.`);
  const restarts = rounds.flatMap((round: Round): number[] => round.restartsMs);
  console.log(
    `From cancelling to the next search's first visit: at most ${Math.max(...restarts).toFixed(0)} ms in ${restarts.length} tries.\n`,
  );
}

export async function compare({ sizes, rounds, seconds }: Plan): Promise<void> {
  await buildPool();
  using katago = startKataGo();
  await using browser = await startChromium();
  const meter = await startMeter(browser);
  console.log(`${cpus()[0]?.model}; KataGo ${await katago.ask('version')}; Chromium ${browser.version()}`);
  console.log(`Medians of ${rounds} rounds, with ${seconds} s for each figure.\n`);
  for (const size of sizes) {
    const measured: Round[] = [];
    while (measured.length < rounds) {
      const threads = measureNative(size, 2, seconds);
      const native = measureNative(size, 1, seconds);
      const bare = await measureWorker(meter, size, seconds);
      const one = await measurePool(browser, 1, size, threads.positions, seconds);
      const theirs = await measureKataGo(katago, size, threads.positions, seconds);
      const two = await measurePool(browser, 2, size, threads.positions, seconds);
      measured.push({
        threads,
        native,
        katago: theirs,
        worker: { ...bare, visits: one.visits },
        workers: { visits: two.visits },
        restartsMs: [...one.restartsMs, ...two.restartsMs],
      });
    }
    printRounds(size, measured);
  }
}
