import { mkdtempDisposableSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { PONNUKI } from '../../tests/support/programs.ts';

/** Medium against itself, which makes enough mistakes for every turning point to be studied. */
export async function selfPlay(side: number, moves: number): Promise<string> {
  using engine = new GtpEngine(PONNUKI, ['--bot', 'medium', '--seed', '1']);
  using folder = mkdtempDisposableSync(join(tmpdir(), 'ponnuki-'));
  await engine.ask(`boardsize ${side}`);
  for (let move = 0; move < moves; move++) await engine.ask(`kgs-genmove_cleanup ${move % 2 ? 'w' : 'b'}`);
  await engine.ask(`printsgf ${join(folder.path, 'game.sgf')}`);
  return readFileSync(join(folder.path, 'game.sgf'), 'utf8');
}
