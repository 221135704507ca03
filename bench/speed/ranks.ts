// How long a ranked bot takes over a move, in the site's own thinking module and a slowed Chromium.
import type { Move, Position } from '../../web/src/platform/engine/values.ts';
import { openBlankPage, startChromium } from './chromium.ts';

const SLOWDOWN: number = 4;
const BOTS: string[] = ['kyu-30', 'kyu-10', 'dan-3'];

/** The milliseconds of each move of a game against itself. It runs in the page, as a worker cannot be slowed. */
async function timeGame({ bot, side }: { bot: string; side: number }): Promise<number[]> {
  const { default: createModule } = await import(`${origin}/wasm/modules/thinking.js`);
  const module = await createModule();
  const packed = await fetch(`${origin}/site/network/b6c96.net`);
  const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream('gzip')));
  module.loadNetwork('small', await unpacked.arrayBuffer());

  const moves: Move[] = [];
  const times: number[] = [];
  const start = { width: side, height: side, komi: 7.5, black: [], white: [] };
  while (moves.length < 2 || moves.slice(-2).some(({ point }: Move): boolean => point >= 0)) {
    const position: Position = { ...start, moves, toMove: moves.length % 2 ? 'white' : 'black' };
    const turn = { bot, seed: 1, position, ending: 'markDead', contested: [] };
    const started = performance.now();
    const { value } = JSON.parse(module.call('chooseMove', JSON.stringify(turn)));
    times.push(performance.now() - started);
    moves.push({ colour: value.colour, point: value.point });
  }
  return times;
}

export async function measureRankedBots(sizes: number[]): Promise<void> {
  await using browser = await startChromium();
  const page = await browser.newPage();
  await openBlankPage(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  console.log(`A move in Chromium ${browser.version()}, slowed ${SLOWDOWN} times:`);
  for (const side of sizes) {
    for (const bot of BOTS) {
      const times = (await page.evaluate(timeGame, { bot, side })).sort(
        (a: number, b: number): number => a - b,
      );
      const [median, longest] = [times[times.length >> 1], times.at(-1)];
      console.log(
        `  ${bot} on ${side}x${side}: median ${median?.toFixed(0)} ms, longest ${longest?.toFixed(0)} ms`,
      );
    }
  }
}
