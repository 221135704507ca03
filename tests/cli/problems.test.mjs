import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { PONNUKI } from '../support/programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'ponnuki-problems-'));
after(() => rmSync(folder, { recursive: true }));

const run = (...args) => spawnSync(PONNUKI, args, { encoding: 'utf8', maxBuffer: 1 << 24 });
const { version, problems } = JSON.parse(run('problems', '--json').stdout);

test('there are 2,000 distinct problems, in 14 themes of 40 or more, and most are easy', () => {
  assert.equal(version, 1);
  assert.ok(problems.length >= 2000);
  assert.equal(new Set(problems.map(({ id }) => id)).size, problems.length);
  const themes = Map.groupBy(problems, ({ theme }) => theme);
  assert.equal(themes.size, 14);
  for (const [theme, some] of themes) assert.ok(some.length >= 40, theme);
  assert.ok(problems.every(({ answers }) => answers.length === 1 || answers.length === 2));
  const [easiest, median, hardest] = [0, problems.length >> 1, -1].map((place) => problems.at(place).rating);
  assert.ok(median < (easiest + hardest) / 2);
});

test('the page’s index lists exactly the problems in the parts', () => {
  const index = readFileSync(new URL('../../problems/index.txt', import.meta.url), 'utf8');
  assert.deepEqual(
    index.trim().split('\n'),
    problems.map(({ id, theme, rating }) => `${id} ${theme} ${rating}`).sort(),
  );
});

test('a seeded sample is proven again', () => {
  const { status, stdout } = run('problems', '--prove', '--sample', '150', '--seed', '1');
  assert.match(stdout, /^All 150 are proven/);
  assert.equal(status, 0);
});

test('the SGF has each answer and a wrong move, and solve finds the same answers in it', () => {
  for (const [theme, outcome] of [
    ['kill', 'kills'],
    ['live', 'lives'],
  ]) {
    const options = ['problems', '--theme', theme, '--sample', '4'];
    const listed = JSON.parse(run(...options, '--json').stdout).problems;
    const { stdout: sgf } = run(...options);
    assert.equal(sgf.match(/C\[Correct\.\]/g).length, listed.flatMap(({ answers }) => answers).length);
    assert.equal(sgf.match(/C\[Wrong\.\]/g).length, 4);
    const file = join(folder, 'book.sgf');
    writeFileSync(file, sgf);
    const solved = JSON.parse(run('solve', file, '--json', '--seconds', '60').stdout).problems;
    assert.deepEqual(
      solved.map((each) => [each.outcome, each.moves.sort()]),
      listed.map(({ answers }) => [outcome, answers.sort()]),
    );
  }
});

test('an unknown theme is refused, with the list', () => {
  const { status, stderr } = run('problems', '--theme', 'tesuji');
  assert.notEqual(status, 0);
  assert.match(stderr, /tesuji.*snapback/);
});
