import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { compareWithKataGo } from '../../bench/agreement/compare.ts';
import { PRESETS } from '../../bench/agreement/random-game.ts';
import { startKataGo } from '../../bench/speed/katago.ts';
import { GtpEngine } from '../support/gtp-engine.ts';
import { PONNUKI } from '../support/programs.ts';

test("legal moves and area counts are KataGo's under every preset", async () => {
  const figures = await compareWithKataGo([[4, 3]], 2, '1');
  const total = (name) => Object.values(figures).reduce((sum, row) => sum + row[name], 0);
  for (const name of ['koBans', 'suicides', 'counts', 'handicapCounts']) assert.ok(total(name) > 0, name);
});

test('KataGo reads our records as the rules and komi that were played', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'ponnuki-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'game.sgf');
  using ours = new GtpEngine(PONNUKI, ['--bot', 'easy']);
  using katago = startKataGo();
  const terms = async (engine) => [await engine.ask('kata-get-rules'), Number(await engine.ask('get_komi'))];
  const unnamed = '{"ko":"SITUATIONAL","scoring":"TERRITORY","whiteHandicapBonus":"N","friendlyPassOk":true}';
  for (const [index, rules] of [...PRESETS, unnamed].entries()) {
    const game = ['boardsize 5', `kata-set-rules ${rules}`, `komi ${index / 2 - 1}`, 'play b c3'];
    for (const command of [...game, `printsgf ${file}`]) await ours.ask(command);
    // So that rules which it cannot read are not right by chance.
    await katago.ask('kata-set-rules stone-scoring');
    await katago.ask(`loadsgf ${file}`);
    assert.deepEqual(await terms(katago), await terms(ours), rules);
  }
});
