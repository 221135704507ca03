// The conversations of Lizzie and LizzieYzy, with each reply read the way that they read it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { PONNUKI } from '../support/programs.ts';

// Neither waits for a reply before it sends the next command. Lizzie numbers its commands; LizzieYzy counts
// the lines that begin a reply.
function start(t, { pose, numbered }) {
  const engine = spawn(PONNUKI, ['gtp', '--pose-as', pose, '--seed', '1', '--visits', '8']);
  t.after(() => engine.kill());
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  let sent = 0;
  let answered = 0;
  async function lineLike(pattern) {
    for (;;) {
      const { value, done } = await lines.next();
      assert.ok(!done, `the engine ended before ${pattern}`);
      if (pattern.test(value)) return value;
      assert.doesNotMatch(value, /^[=?]/, `a reply began before ${pattern}`);
    }
  }
  // The first line of each reply, without its "=" and number. A refusal keeps its "?".
  async function send(...commands) {
    for (const command of commands) engine.stdin.write(`${numbered ? `${++sent} ` : ''}${command}\n`);
    const replies = [];
    while (replies.length < commands.length) {
      const [head, ...words] = (await lineLike(/^[=?]/)).trim().split(' ');
      assert.equal(head.slice(1), numbered ? String(++answered) : '');
      replies.push(head[0] === '?' ? '?' : words.join(' '));
    }
    return replies;
  }
  return { send, lineLike };
}

// Moves are parted by " info ". Each is pairs of words, up to its variation.
function suggestions(line) {
  return line
    .slice('info '.length)
    .split(' info ')
    .map((text) => {
      const [figures, variation] = text.split(' pv ');
      return {
        ...Object.fromEntries([...figures.matchAll(/(\S+) (\S+)/g)].map((pair) => pair.slice(1))),
        variation,
      };
    });
}

function assertKataGoAnalysis(line, points) {
  for (const { move, visits, winrate, scoreMean, scoreStdev, variation } of suggestions(line)) {
    assert.match(visits, /^\d+$/);
    assert.ok(winrate >= 0 && winrate <= 1 && Math.abs(scoreMean) < 200 && scoreStdev >= 0);
    assert.ok(variation.startsWith(move));
  }
  const ownership = line.split('ownership')[1].trim().split(' ').map(Number);
  assert.equal(ownership.length, points);
  assert.ok(ownership.every((share) => Math.abs(share) <= 1));
}

test('Lizzie takes us for KataGo, and gets score and ownership on a rectangle', async (t) => {
  const { send, lineLike } = start(t, { pose: 'katago', numbered: true });
  const [name, , ...rest] = await send('name', 'version', 'boardsize 7 9', 'komi 7.5');
  assert.ok(name.startsWith('KataGo'));
  assert.deepEqual(rest, ['', '']);
  for (const command of ['clear_board', 'play B D5', 'undo']) {
    assert.deepEqual(await send(command, 'kata-analyze 10 ownership true'), ['', '']);
    assertKataGoAnalysis(await lineLike(/^info/), 63);
  }
  // It stops an analysis by asking the name.
  const [, clock, move] = await send('name', 'time_settings 0 2 1', 'genmove B');
  assert.equal(clock, '');
  assert.match(move, /^[A-G]\d$/);
  assert.deepEqual(await send('quit'), ['']);
});

test('Lizzie takes us for a Leela Zero that it need not warn of', async (t) => {
  const { send, lineLike } = start(t, { pose: 'leela-zero', numbered: true });
  const [name, version] = await send('name', 'version', 'boardsize 9', 'komi 7.5');
  assert.equal(name, 'Leela Zero');
  assert.match(version, /^0\.(1[5-9])$/);
  assert.deepEqual(await send('fixed_handicap 2', 'lz-analyze 10 avoid b C7 30 avoid w C7 30'), [
    'C3 G7',
    '',
  ]);
  for (const { move, visits, winrate } of suggestions(await lineLike(/^info/))) {
    assert.notEqual(move, 'C7');
    assert.match(visits + winrate, /^\d+$/);
  }
  assert.deepEqual(await send('lz-genmove_analyze W 10'), ['']);
  assert.match(await lineLike(/^play/), /^play [A-J]\d$/);
});

test('LizzieYzy sets the rules, analyses, stops, and has us play a move', async (t) => {
  const { send, lineLike } = start(t, { pose: 'katago', numbered: false });
  const [name, , firstCommand] = await send('name', 'version', 'list_commands');
  assert.ok(name.startsWith('KataGo'));
  assert.equal(firstCommand, 'protocol_version');
  await lineLike(/^kata-genmove_analyze$/);
  const rules = { ko: 'SIMPLE', scoring: 'TERRITORY', tax: 'SEKI', suicide: false, hasButton: false };
  assert.deepEqual(await send('boardsize 9', 'komi 6.5', `kata-set-rules ${JSON.stringify(rules)}`), [
    '',
    '',
    '',
  ]);
  // It manages without the two parameters.
  const [, , json] = await send(
    'kata-get-param playoutDoublingAdvantage',
    'kata-get-param analysisWideRootNoise',
    'kata-get-rules',
  );
  assert.partialDeepStrictEqual(JSON.parse(json), rules);

  await send('kata-analyze B 10 ownership true pvVisits true');
  assertKataGoAnalysis(await lineLike(/^info/), 81);
  assert.deepEqual(await send('play B E5', 'stop'), ['', '']);
  // The longest interval asks for the last report alone.
  assert.deepEqual(await send('kata-genmove_analyze W 2147483647 ownership true pvVisits true'), ['']);
  assertKataGoAnalysis(await lineLike(/^info/), 81);
  const [, move] = (await lineLike(/./)).match(/^play ([A-J]\d)$/);
  assert.deepEqual(await send('stop', 'list_stones W'), ['', move]);
});
