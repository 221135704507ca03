// Master, in the site's own thinking module, plays a whole game of 19x19 against the native Expert.
import { execFileSync } from 'node:child_process';
import type { CDPSession } from '@playwright/test';
import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { PONNUKI } from '../../tests/support/programs.ts';
import type { Move, Point, Position } from '../../web/src/platform/engine/values.ts';
import { type Loaded, loadInWorker, startChromium } from './chromium.ts';

interface ThinkingModule {
  HEAPU8: Uint8Array;
  loadNetwork(unpacked: ArrayBuffer): string;
  call(name: string, json: string): string;
}
type Thinker = Loaded<ThinkingModule>;

const SIDE: number = 19;
const COLUMNS: string = 'ABCDEFGHJKLMNOPQRST';
const PASS: Point = -1;

function vertexOf(point: Point): string {
  return point === PASS ? 'pass' : `${COLUMNS[point % SIDE]}${SIDE - Math.floor(point / SIDE)}`;
}

function pointOf(vertex: string): Point {
  const column = COLUMNS.indexOf(vertex.charAt(0));
  return column < 0 ? PASS : (SIDE - Number(vertex.slice(1))) * SIDE + column;
}

function chooseMove({ module }: Thinker, position: Position): Move {
  const turn = { bot: 'master', seed: 1, position, ending: 'markDead', contested: [] };
  const { value, failure } = JSON.parse(module.call('chooseMove', JSON.stringify(turn)));
  if (failure) throw new Error(failure.code);
  return { colour: value.colour, point: value.point };
}

/** Of the largest renderer, which holds the page and its worker, and counts Chromium's own code. */
async function residentBytes(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.flatMap(({ type, id }: { type: string; id: number }): number[] =>
    type === 'renderer' ? [id] : [],
  );
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return 1024 * Math.max(...kibibytes.split('\n').map(Number));
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

export async function measureMemory(): Promise<void> {
  using opponent = new GtpEngine(PONNUKI, ['--bot=expert', '--seed=1']);
  await opponent.ask(`boardsize ${SIDE}`);
  await using browser = await startChromium();
  const session = await browser.newBrowserCDPSession();
  const thinker = await loadInWorker<ThinkingModule>(browser, 'wasm/modules/thinking.js');
  const before = await residentBytes(session);
  await thinker.evaluate(({ module, network }: Thinker): string => module.loadNetwork(network));

  const moves: Move[] = [];
  const position: Position = {
    width: SIDE,
    height: SIDE,
    komi: 7.5,
    black: [],
    white: [],
    moves,
    toMove: 'black',
  };
  let peak = before;
  while (moves.at(-1)?.point !== PASS || moves.at(-2)?.point !== PASS) {
    const move = await thinker.evaluate(chooseMove, position);
    await opponent.ask(`play B ${vertexOf(move.point)}`);
    moves.push(move, { colour: 'white', point: pointOf(await opponent.ask('kgs-genmove_cleanup W')) });
    peak = Math.max(peak, await residentBytes(session));
  }
  const heap = await thinker.evaluate(({ module }: Thinker): number => module.HEAPU8.length);
  console.log(`Master on 19x19 in Chromium ${browser.version()}, through ${moves.length} moves:`);
  console.log(`  WebAssembly memory, which never shrinks: ${megabytes(heap)}`);
  console.log(`  the whole renderer process: ${megabytes(before)} before, ${megabytes(peak)} at most`);
}
