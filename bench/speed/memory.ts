// Master, in the site's own thinking module, plays a whole game of 19x19 against the native Expert.
import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { PONNUKI } from '../../tests/support/programs.ts';
import type { Move, Position } from '../../web/src/platform/engine/values.ts';
import { type Loaded, loadInWorker, startChromium } from './chromium.ts';
import { megabytes, residentBytes } from './processes.ts';
import { PASS, pointOf, vertexOf } from './vertices.ts';

interface ThinkingModule {
  HEAPU8: Uint8Array;
  loadNetwork(name: string, unpacked: ArrayBuffer): string;
  call(name: string, json: string): string;
}
type Thinker = Loaded<ThinkingModule>;

const SIDE: number = 19;

function chooseMove({ module }: Thinker, position: Position): Move {
  const turn = { bot: 'master', seed: 1, position, ending: 'markDead', contested: [] };
  const { value, failure } = JSON.parse(module.call('chooseMove', JSON.stringify(turn)));
  if (failure) throw new Error(failure.code);
  return { colour: value.colour, point: value.point };
}

export async function measureMemory(): Promise<void> {
  using opponent = new GtpEngine(PONNUKI, ['--bot=expert', '--seed=1']);
  await opponent.ask(`boardsize ${SIDE}`);
  await using browser = await startChromium();
  const session = await browser.newBrowserCDPSession();
  const thinker = await loadInWorker<ThinkingModule>(browser, 'wasm/modules/thinking.js');
  const before = await residentBytes(session);
  await thinker.evaluate(({ module, network }: Thinker): string => module.loadNetwork('small', network));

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
    await opponent.ask(`play B ${vertexOf(move.point, SIDE)}`);
    moves.push(move, { colour: 'white', point: pointOf(await opponent.ask('kgs-genmove_cleanup W'), SIDE) });
    peak = Math.max(peak, await residentBytes(session));
  }
  const heap = await thinker.evaluate(({ module }: Thinker): number => module.HEAPU8.length);
  console.log(`Master on 19x19 in Chromium ${browser.version()}, through ${moves.length} moves:`);
  console.log(`  WebAssembly memory, which never shrinks: ${megabytes(heap)}`);
  console.log(`  the whole renderer process: ${megabytes(before)} before, ${megabytes(peak)} at most`);
}
