import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import type { Position, Speed } from './speed.ts';

const MODEL: string = 'etc/conda/test-files/katago/0/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz';

export function startKataGo(): GtpEngine {
  return new GtpEngine('katago', [
    '-model',
    `${process.env.PONNUKI_TOOLCHAIN}/${MODEL}`,
    '-config',
    'bench/speed/katago.cfg',
  ]);
}

/** Repeats `work`, which returns how much it did, on each position for its share of the time. */
async function rate(
  katago: GtpEngine,
  positions: Position[],
  seconds: number,
  work: (share: number) => Promise<number>,
): Promise<number> {
  const share = seconds / positions.length;
  let count = 0;
  let spent = 0;
  for (const moves of positions) {
    await katago.ask('clear_board');
    for (const move of moves) await katago.ask(`play ${move}`);
    await katago.ask('clear_cache');
    const start = performance.now();
    count += await work(share);
    spent += (performance.now() - start) / 1000;
  }
  return count / spent;
}

export async function measureKataGo(
  katago: GtpEngine,
  size: number,
  positions: Position[],
  seconds: number,
): Promise<Speed> {
  await katago.ask(`boardsize ${size}`);
  await katago.ask('kata-raw-nn 0');
  const evaluations = await rate(katago, positions, seconds, async (share: number): Promise<number> => {
    let count = 0;
    // This command never reads the cache.
    for (const end = performance.now() + 1000 * share; performance.now() < end; count++) {
      await katago.ask(`kata-raw-nn ${count % 8}`);
    }
    return count;
  });
  const visits = await rate(katago, positions, seconds, async (share: number): Promise<number> => {
    await katago.ask(`kata-set-param maxTime ${share}`);
    const report = await katago.ask('kata-search_analyze rootInfo true');
    return Number(/rootInfo visits (\d+)/.exec(report)?.[1]);
  });
  return { evaluations, visits };
}
