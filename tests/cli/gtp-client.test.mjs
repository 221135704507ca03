import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import gtp from '@sabaki/gtp';
import { PONNUKI } from '../support/programs.ts';

function connect(t, ...options) {
  const controller = new gtp.Controller(PONNUKI, ['gtp', '--seed', '1', ...options]);
  controller.start();
  t.after(() => controller.kill());
  return (line, subscriber) => controller.sendCommand(gtp.Command.fromString(line), subscriber);
}

// Runs an analysis until a line satisfies `isEnough`, then stops it as a GUI does: with another command.
async function analyse(send, command, isEnough) {
  const { promise, resolve } = Promise.withResolvers();
  const analysis = send(command, ({ line }) => isEnough(line) && resolve(line));
  const line = await promise;
  assert.equal((await send('protocol_version')).content, '2');
  assert.equal((await analysis).error, false);
  return line;
}

test('a GUI plays a game against Master to its score', async (t) => {
  const send = connect(t, '--visits', '8', '--threads', '2');
  await send('boardsize 5');
  await send('komi 0.5');
  await send('play b c3');
  for (let move = ''; move !== 'pass'; move = (await send('genmove b')).content) await send('play w pass');
  assert.deepEqual(await send('9 final_score'), { id: 9, content: 'B+24.5', error: false });
});

test('lz-analyze streams until the next command', async (t) => {
  const send = connect(t);
  await send('boardsize 9');
  const line = await analyse(send, 'lz-analyze b 1 avoid b e5,e4 1', (text) => text.includes('order 1'));
  assert.match(line, /^info move [A-J]\d visits \d+ winrate \d+ prior \d+ lcb \d+ order 0 pv [A-J]\d/);
  assert.doesNotMatch(line, /move E[45]/);
});

test('kata-analyze gives the lead and ownership for the side to move', async (t) => {
  const send = connect(t);
  await send('boardsize 9');
  await send('fixed_handicap 4');
  const command = 'kata-analyze interval 1 ownership true rootInfo true';
  const line = await analyse(send, command, (text) => text.startsWith('info'));
  assert.ok(Number(line.match(/rootInfo .*scoreLead (\S+)/)[1]) < -10);
  const ownership = line.split(' ownership ')[1].split(' ').map(Number);
  assert.equal(ownership.length, 81);
  assert.ok(ownership[2 * 9 + 2] < -0.3);
});

test('a match between a bot and a GTP command ends with an Elo interval', () => {
  const rival = `'${PONNUKI}' gtp --bot rung-1 --seed {seed}`;
  const options = ['--games', '4', '--size', '7', '--parallel', '2'];
  const { stdout } = spawnSync(PONNUKI, ['match', 'expert', rival, ...options], { encoding: 'utf8' });
  assert.match(stdout, /^expert won 4 of 4 .*Elo \+\d+ \(95%: \+\d+ to \+inf\)/);
});

test('a match names a player that does not exist', () => {
  const { status, stderr } = spawnSync(PONNUKI, ['match', 'easy', 'no-such-bot'], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /"no-such-bot" is neither a bot's name nor a program/);
});
