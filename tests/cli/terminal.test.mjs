import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { BUILD, PONNUKI } from '../support/programs.ts';

const folder = mkdtempSync(join(tmpdir(), 'ponnuki-terminal-'));
after(() => rmSync(folder, { recursive: true }));
const save = (name, content) => writeFileSync(join(folder, name), content);
const run = (words, input) => spawnSync(PONNUKI, words, { input, cwd: folder, encoding: 'utf8' });

const ODD = '碁\x1bc\u009b2J\u202e';
save(`${ODD}.sgf`, `(;SZ[5]PB[${ODD}]RE[${ODD}]RU[${ODD}];B[cc])`);
save('plain.sgf', '(;SZ[5])');
save('engine.sh', `read line; printf '? ${ODD}\\n\\n'`);
save('resigner.sh', `while read line; do printf '= resign\\n\\n'; done`);
const network = gunzipSync(readFileSync(join(BUILD, 'site/network/b6c96.net')));
save('renamed.bin', Buffer.concat([Buffer.from(ODD), network]));

const gtp = ['gtp', '--bot', 'easy'];
const CASES = {
  'a missing file': [['review', `no${ODD}.sgf`]],
  'a warning, and the names in a review': [['review', `${ODD}.sgf`]],
  'a file that cannot be written': [['review', `${ODD}.sgf`, '--output', `${ODD}/out.sgf`]],
  'an encoding': [['review', 'plain.sgf', '--encoding', `x${ODD}x`]],
  'an unknown option': [[...gtp, `--x${ODD}`]],
  'a value that is not allowed': [['gtp', '--bot', ODD]],
  'a missing network': [[...gtp, '--net', ODD]],
  'a network’s own name': [
    ['bench', '--net', 'renamed.bin', '--size', '5', '--threads', '1', '--seconds', '0.01'],
  ],
  'a GTP failure': [gtp, `play b ${ODD}\n${ODD}\nloadsgf ${ODD}\n`],
  'another engine’s refusal': [['match', 'easy', 'sh engine.sh', '--games', '1']],
  'the players of a match': [
    ['match', `sh resigner.sh ${ODD}`, 'easy', `sh resigner.sh ${ODD}`, '--games', '1'],
  ],
};

for (const [source, [words, input]] of Object.entries(CASES)) {
  test(`control characters in ${source} are shown, not obeyed`, () => {
    const { stdout, stderr } = run(words, input);
    assert.match(stdout + stderr, /碁.*\\u009b2J\\u202e/);
    assert.doesNotMatch((stdout + stderr).replaceAll('\n', ''), /[\p{Control}\p{Bidi_Control}]/u);
  });
}

test('JSON spells them out too, and still gives the exact name', () => {
  const black = '碁\\\u009b\u202e';
  save('named.sgf', `(;SZ[5]KM[0]PB[${black.replace('\\', '\\\\')}];B[cc])`);
  const { stdout } = run(['review', 'named.sgf', '--json']);
  assert.equal(JSON.parse(stdout).black, black);
  assert.doesNotMatch(stdout, /[\u009b\u202e]/);
});
