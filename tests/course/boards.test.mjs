// Proves every board of the course: what its author gives as the answer is exactly what the engine accepts.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LESSONS, shownPoints, vertexOf } from '../support/course.ts';
import { callsOf, loadModule } from '../support/wasm-module.ts';

const call = callsOf(await loadModule('modules/solving'));
const PASS = -1;
/** The learner's moves on one board. A ladder across 9×9 is shorter. */
const MOST_MOVES = 12;

const isRight = ({ progress, refusal }) => !refusal && (progress === 'open' || progress === 'done');

/** An answer is the points by name or, where there are many, their number. */
function assertAnswer(points, board, { position }) {
  const names = points.map((point) => vertexOf(point, position)).sort();
  if (typeof board.answer === 'number') assert.equal(names.length, board.answer, `right: ${names.join(' ')}`);
  else assert.equal(names.join(' '), board.answer.split(' ').sort().join(' '));
}

function assertPlaysOut(board, start, first) {
  let feedback = first;
  for (let moves = 1; feedback.progress !== 'done'; moves++) {
    const played = feedback.position.moves.slice(start.position.moves.length).map(({ point }) => point);
    const line = played.map((point) => vertexOf(point, start.position)).join(' ');
    assert.ok(isRight(feedback) && moves < MOST_MOVES, `the hints do not finish ${line}`);
    const point = call('hintInExercise', { board, played });
    feedback = call('playInExercise', { board, played, point });
  }
  assert.equal(['ko', 'seki'].includes(feedback.reason) ? feedback.reason : undefined, board.ends);
}

function proveGoal(board, { start, allowsPass }) {
  const right = [];
  for (const point of [...shownPoints(start), ...(allowsPass ? [PASS] : [])]) {
    const feedback = call('playInExercise', { board, played: [], point });
    if (isRight(feedback)) {
      right.push(point);
      assertPlaysOut(board, start, feedback);
    } else {
      assert.ok(
        feedback.refusal || feedback.observation !== 'none',
        `${vertexOf(point, start.position)}: why?`,
      );
    }
  }
  assertAnswer(right, board, start);
}

function proveSearch(board, { start, sought }) {
  assertAnswer(sought, board, start);
  for (const point of shownPoints(start)) {
    const { found, observation } = call('pickInExercise', { board, found: [], point });
    assert.equal(found.includes(point), sought.includes(point));
    assert.equal(observation === 'none', sought.includes(point));
  }
}

function proveQuestion(board, { options, right }) {
  assert.equal(right, board.answer);
  assert.ok(options.includes(right));
}

for (const lesson of LESSONS) {
  for (const [index, board] of lesson.boards.entries()) {
    test(`${lesson.id}, board ${index + 1}`, () => {
      const opened = call('openExercise', { board });
      assert.equal(opened.fault, undefined);
      (board.play ? proveGoal : board.find ? proveSearch : proveQuestion)(board, opened);
    });
  }
}
