import { GtpEngine } from '../../tests/support/gtp-engine.ts';
import { PONNUKI } from '../../tests/support/programs.ts';
import { startKataGo } from '../speed/katago.ts';
import { type Board, Figures, PRESETS, RandomGame } from './random-game.ts';

// A smaller board has no room for a handicap.
const LEAST_HANDICAP_AREA: number = 12;

/** Plays `games` on each board under each preset, and throws at the first difference from KataGo. */
export async function compareWithKataGo(
  boards: Board[],
  games: number,
  seed: string,
): Promise<Record<string, Figures>> {
  using ours = new GtpEngine(PONNUKI, ['--bot', 'easy', '--seed', '1']);
  using katago = startKataGo();
  const figures: Record<string, Figures> = {};
  // Board by board, since KataGo loads its network again for each size.
  for (const board of boards) {
    for (const engine of [ours, katago]) await engine.ask(`boardsize ${board.join(' ')}`);
    for (const preset of PRESETS) {
      figures[preset] ??= new Figures();
      for (let number = 0; number < games; number++) {
        const name = `${seed} ${preset} ${board.join('x')} ${number}`;
        const hasHandicap = number % 2 === 1 && board[0] * board[1] >= LEAST_HANDICAP_AREA;
        await new RandomGame(ours, katago, board, name, figures[preset]).play(preset, hasHandicap);
      }
    }
  }
  return figures;
}
