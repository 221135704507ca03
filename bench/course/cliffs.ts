// Seats a weak bot as the learner in each game of the course, and prints how often it wins, as Markdown.
//
// Usage: node bench/course/cliffs.ts [GAMES [LESSON...]]
import { execFileSync } from 'node:child_process';
import { LESSONS } from '../../tests/support/course.ts';
import { PONNUKI } from '../../tests/support/programs.ts';
import type { LessonGame } from '../../web/src/features/course/format.ts';

const GAMES: number = Number(process.argv[2] ?? 60);
const CHOSEN: string[] = process.argv.slice(3);
const LEAST_SHARE: number = 1 / 3;

function winsOf(learner: string, game: LessonGame): number {
  const { opponent, size, handicap = 0, komi = 0, captures, black = [], white = [] } = game;
  const opening = black.flatMap((stone: string, i: number): string[] => [stone, white[i] ?? 'pass']).join();
  const options = {
    games: GAMES,
    size,
    handicap,
    komi,
    rules: captures ? `capture-${captures}` : 'area',
    seed: 1,
    ...(opening && { opening }),
  };
  const flags = Object.entries(options).map(
    ([name, value]: [string, string | number]): string => `--${name}=${value}`,
  );
  const report = execFileSync(PONNUKI, ['match', learner, opponent, '--first-plays=black', ...flags], {
    encoding: 'utf8',
  });
  return Number(report.match(/ won ([\d.]+) of /)?.[1]);
}

function termsOf({ size, handicap, komi, captures, black }: LessonGame): string {
  const terms = [
    `${size}×${size}`,
    captures && `capture ${captures}`,
    black && 'walls begun',
    handicap && `${handicap} stones`,
    komi && `komi ${komi}`,
  ];
  return terms.filter(Boolean).join(', ');
}

console.log(`| Lesson | Game | Opponent | Learner | Wins of ${GAMES} |\n|---|---|---|---|--:|`);
for (const [index, { id, game }] of LESSONS.entries()) {
  if (!game || (CHOSEN.length > 0 && !CHOSEN.includes(id))) continue;
  const learner = `rung-${1 + Math.floor((3 * index) / LESSONS.length)}`;
  const wins = winsOf(learner, game);
  console.log(
    `| ${index + 1}, \`${id}\` | ${termsOf(game)} | \`${game.opponent}\` | \`${learner}\` | ${wins} |`,
  );
  if (!(wins >= LEAST_SHARE * GAMES)) process.exitCode = 1;
}
