// What docs/course.md promises of the course as a whole.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readChapter } from '../../web/course-files.ts';
import { CHAPTERS, LESSONS } from '../support/course.ts';
import { PONNUKI } from '../support/programs.ts';
import { callsOf, loadModule } from '../support/wasm-module.ts';

const MOST_WORDS = 30;

const partsOf = (lesson) => (lesson.game ? [lesson.game] : lesson.boards);

function textOf(lesson) {
  const words = partsOf(lesson).flatMap(({ say, done, hint }) => [say, done, hint]);
  return [...words, ...lesson.teaches.map(({ means }) => means)].map((each) => each?.message ?? '').join(' ');
}

test('there are 40 lessons and 250 boards or more, and no two lessons share an address', () => {
  assert.ok(LESSONS.length >= 40 && LESSONS.flatMap(({ boards }) => boards).length >= 250);
  const addresses = ['start', 'placement', ...LESSONS.map(({ id }) => id)];
  assert.equal(new Set(addresses).size, addresses.length);
});

test('at most two short sentences come before the learner touches the board', () => {
  for (const { say } of LESSONS.flatMap(partsOf)) {
    assert.ok(say.message.split(/[.?!] /).length <= 2, say.message);
    assert.ok(say.message.split(' ').length <= MOST_WORDS, say.message);
  }
});

test('no word is used before the lesson that teaches it', () => {
  const early = LESSONS.flatMap((lesson, index) =>
    lesson.teaches.flatMap(({ word, also = [] }) => {
      const used = new RegExp(`\\b(${[word.message, ...also].join('|')})(s|d|ed)?\\b`, 'i');
      const users = LESSONS.slice(0, index).filter((before) => used.test(textOf(before)));
      return users.map(({ id }) => `${id} says ${word.message}`);
    }),
  );
  assert.deepEqual(early, []);
});

test('each chapter ends in a game, or in a set of problems that teaches nothing new', () => {
  for (const { id, lessons } of CHAPTERS) {
    const { game, problems, teaches } = lessons.at(-1);
    assert.ok(game || (problems && teaches.length === 0), id);
  }
});

test('every level has a lesson that prepares for it, and every trouble has one that mends it', () => {
  const levels = new Set(LESSONS.flatMap(({ prepares }) => prepares));
  assert.deepEqual(
    [...levels].sort((a, b) => a - b),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
  );
  const calls = readFileSync(
    new URL('../../web/src/platform/engine/course-calls.ts', import.meta.url),
    'utf8',
  );
  const troubles = calls.match(/trouble: v\.picklist\(\[([^\]]+)/)[1].match(/\w+/g);
  assert.deepEqual(LESSONS.flatMap(({ mends }) => mends ?? []).sort(), troubles.sort());
});

test('every theme of problems and every game exists', async () => {
  for (const theme of new Set(LESSONS.flatMap(({ problems }) => problems ?? [])))
    assert.equal(
      spawnSync(PONNUKI, ['problems', '--theme', theme, '--json', '--sample', '1']).status,
      0,
      theme,
    );
  const call = callsOf(await loadModule('modules/game'));
  for (const { id, game } of LESSONS.filter((lesson) => lesson.game)) {
    const setup = {
      width: game.size,
      height: game.size,
      handicap: game.handicap,
      bots: { white: game.opponent },
    };
    assert.ok(call('startGame', { setup }).game, id);
    assert.equal(spawnSync(PONNUKI, ['gtp', '--bot', game.opponent], { input: '' }).status, 0, id);
  }
});

test('a teacher’s file reads the same however it was saved, and a mistake in it is named', () => {
  const yaml = readFileSync(new URL('../../course/01-capturing.yaml', import.meta.url), 'utf8');
  const call = (text) => JSON.stringify(readChapter(text));
  assert.equal(call(`\uFEFF${yaml.replaceAll('\n', '\r\n')}`), call(yaml));
  assert.throws(() => readChapter(yaml.replace('hint:', 'hnit:')), /hnit.*lessons\.0\.boards\.2/s);
  assert.throws(() => readChapter(yaml.replace('play: anywhere', '')), /one of play, find and ask/);
});
