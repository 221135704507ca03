import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_RECORDS, MOST_BYTES, MOST_MOVES, recordOfBytes } from '../support/sgf-limits.ts';
import { callsOf, loadModule } from '../support/wasm-module.ts';

const call = callsOf(await loadModule('modules/sgf'));
const info = { black: '', white: '', date: '', result: '' };
const board = { width: 9, height: 9, komi: 7.5, black: [], white: [], toMove: 'black' };

for (const [limit, fullRecord] of Object.entries(FULL_RECORDS)) {
  test(`a record one move short of ${limit} opens, and refuses that move`, () => {
    const { nodesAfter } = call('openRecord', { sgf: fullRecord() });
    assert.deepEqual(call('playAtNode', { node: nodesAfter[1], points: [0] }), { refusal: 'recordFull' });
    assert.deepEqual(call('showNode', { node: nodesAfter[1] }).branches, []);
  });
}

test('a game that would be written past the limit is an error, and its neighbours open', () => {
  const withoutHeader = recordOfBytes(MOST_BYTES + 1).replace('GM[1]FF[4]', '');
  const [large, small] = call('readGames', { text: `${withoutHeader}(;SZ[5])`, mostGames: 2 }).games;
  assert.deepEqual([large.error.kind, large.error.limit], ['tooLarge', MOST_BYTES]);
  assert.equal(small.summary.width, 5);
  assert.equal(call('openRecord', { sgf: withoutHeader }).error.kind, 'tooLarge');
  assert.equal(call('writeSource', { sgf: withoutHeader }), null);
});

test('the longest game that can be played is written, and reads back', () => {
  const moves = Array.from({ length: MOST_MOVES }, (_, n) => ({
    colour: n % 2 ? 'white' : 'black',
    point: -1,
  }));
  const sgf = call('writeSource', { position: { ...board, moves }, info });
  assert.equal(call('openRecord', { sgf }).summary.moves, MOST_MOVES);
});

test('a comment that would take a record past a limit is refused, and leaves nothing to undo', () => {
  call('openRecord', { sgf: FULL_RECORDS.tooManyValues() });
  assert.deepEqual(call('setComment', { node: 0, comment: 'one more' }), { refusal: 'recordFull' });
  assert.deepEqual([call('showNode', { node: 0 }).comment, call('undoEdit')], ['', null]);
});

test('two copies merge, unless they differ, do not read, or are too large together', () => {
  const own = '(;SZ[9](;B[ee])(;B[aa]))';
  const { sgf } = call('mergeRecords', { own, other: '(;SZ[9](;B[ee])(;B[bb]))' });
  assert.match(sgf, /B\[ee\].*B\[aa\].*B\[bb\]/s);
  assert.equal(call('mergeRecords', { own, other: '(;SZ[9];B[cc])' }), null);
  assert.equal(call('mergeRecords', { own, other: '(;SZ[9];B[ee' }), null);
  assert.equal(call('mergeRecords', { own, other: FULL_RECORDS.tooLarge() }), null);
});
