// Compares legal moves and area counts with KataGo's, over random games under each preset.
//
// Usage: node bench/agreement/main.ts [GAMES [SEED]]
// GAMES are played on each board under each preset.
import { compareWithKataGo } from './compare.ts';
import type { Board } from './random-game.ts';

// Repetition and suicide are frequent only on small boards.
const BOARDS: Board[] = [
  [2, 2],
  [3, 2],
  [3, 3],
  [4, 3],
  [4, 4],
  [5, 5],
  [7, 7],
];

const [games = '10', seed = '1'] = process.argv.slice(2);
console.table(await compareWithKataGo(BOARDS, Number(games), seed));
