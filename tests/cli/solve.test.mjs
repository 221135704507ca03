import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PONNUKI } from '../support/programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'ponnuki-solve-'));
after(() => rmSync(folder, { recursive: true }));

const STRAIGHT_THREE = 'AW[da][ab:db]AB[ea][eb][ac:ec]';

function solve(sgf, ...options) {
  writeFileSync(join(folder, 'book.sgf'), sgf);
  return spawnSync(PONNUKI, ['solve', 'book.sgf', ...options], { cwd: folder, encoding: 'utf8' });
}

const problemsOf = (sgf, ...options) => JSON.parse(solve(sgf, '--json', ...options).stdout).problems;

test('solve answers each game of a book, for the side that PL or the first move names', () => {
  const book = `(;SZ[19]${STRAIGHT_THREE}PL[B])(;SZ[19];${STRAIGHT_THREE};W[aa])(;SZ[9])`;
  const [kill, live, empty] = problemsOf(book, '--threads', '2');
  assert.deepEqual(kill, {
    toMove: 'black',
    target: ['D19', 'A18', 'B18', 'C18', 'D18'],
    outcome: 'kills',
    winner: 'black',
    proven: true,
    moves: ['B19'],
    everyMove: true,
    line: ['B19'],
  });
  assert.deepEqual([live.toMove, live.outcome, live.moves], ['white', 'lives', ['B19']]);
  assert.deepEqual([empty.outcome, empty.proven, empty.target], ['unknown', false, []]);
});

test('a triangle or a cross names the target', () => {
  for (const mark of ['TR', 'MA']) {
    const [problem] = problemsOf(`(;SZ[19]${STRAIGHT_THREE}AW[kk]AB[kj][jk][lk]${mark}[kk])`);
    assert.deepEqual([problem.target, problem.outcome, problem.moves], [['L9'], 'captures', ['L8']]);
  }
});

test('without --json the answer is in words', () => {
  const { stdout } = solve(`(;SZ[19]${STRAIGHT_THREE})(;SZ[19]${STRAIGHT_THREE}AB[ba])`);
  assert.match(stdout, /^1\. Black kills with B19\. Proven\.$/m);
  assert.match(stdout, /^2\. Settled: the target is dead, whoever moves first\. Proven\.$/m);
});

test('a game that cannot be set up is named before any is solved', () => {
  const { status, stdout, stderr } = solve(`(;SZ[19]${STRAIGHT_THREE})(;SZ[9]AB[zz])`);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /book\.sgf: game 2: .*AB\[zz\]/);
});
