import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sgf from '@sabaki/sgf';
import { zipSync } from 'fflate';
import { BUILD, PONNUKI } from '../support/programs.ts';
import { FULL_RECORDS, MOST_BYTES, MOST_MOVES, recordOfBytes } from '../support/sgf-limits.ts';

const folder = mkdtempSync(join(tmpdir(), 'ponnuki-records-'));
after(() => rmSync(folder, { recursive: true }));

const run = (words, input) => spawnSync(PONNUKI, words, { input, cwd: folder, encoding: 'utf8' });
const read = (name, encoding = 'utf8') => readFileSync(join(folder, name), encoding);
const save = (name, text, encoding = 'utf8') => writeFileSync(join(folder, name), text, encoding);

function gtp(commands, ...options) {
  const { stdout, stderr } = run(['gtp', '--bot', 'easy', ...options], commands.join('\n'));
  return { replies: stdout.split('\n\n').map((reply) => reply.trim()), stderr };
}

function mainLine(root) {
  const nodes = [];
  for (let node = root.children[0]; node; node = node.children[0]) nodes.push(node.data);
  return nodes;
}

test('another SGF library reads a game played over GTP', () => {
  gtp(['boardsize 9', 'fixed_handicap 2', 'komi 0.5', 'play w e5', 'play b pass', 'printsgf my game.sgf']);
  const [root] = sgf.parse(read('my game.sgf'));
  assert.deepEqual(
    [root.data.SZ, root.data.KM, root.data.HA, root.data.AB],
    [['9'], ['0.5'], ['2'], ['gc', 'cg']],
  );
  assert.deepEqual(mainLine(root), [{ W: ['ee'] }, { B: [''] }]);
});

test('printsgf keeps the whole file and adds the moves played since', () => {
  save('whole.sgf', String.raw`(;SZ[9]PB[碁 \] \\];B[aa]XX[1][2](;W[bb]C[one])(;W[cc]))(;GN[second])`);
  gtp(['loadsgf whole.sgf', 'play b e5', 'printsgf whole.sgf']);
  const [first, second] = sgf.parse(read('whole.sgf'));
  assert.deepEqual(first.data.PB, ['碁 ] \\']);
  assert.deepEqual(mainLine(first), [
    { B: ['aa'], XX: ['1', '2'] },
    { W: ['bb'], C: ['one'] },
    { B: ['ee'] },
  ]);
  assert.deepEqual(first.children[0].children[1].data, { W: ['cc'] });
  assert.deepEqual(second.data.GN, ['second']);
});

test("a server's file opens whatever it is called, and is written as SGF", () => {
  const ugf = '[Header]\nVer=UGF3\nLang=SJIS\nSize=9\nHdcp=0,6.50\nPlayerB=\x95\x5c,2k\n[Data]\nEE,B1,1,0\n';
  save('pandanet.txt', ugf, 'latin1');
  assert.equal(gtp(['loadsgf pandanet.txt', 'printsgf pandanet.sgf']).stderr, '');
  const [root] = sgf.parse(read('pandanet.sgf'));
  assert.deepEqual([root.data.PB, root.data.KM, mainLine(root)], [['表'], ['6.5'], [{ B: ['ee'] }]]);

  save('tygem.gib', '\\HS\n\\[GAMEBLACKNAME=\xb0\xa1 (1K)\\]\n\\HE\n\\GS\nSTO 0 2 1 3 4\n\\GE\n', 'latin1');
  assert.match(gtp(['loadsgf tygem.gib']).stderr, /the moves were read, but .* --encoding/);
  gtp(['loadsgf tygem.gib', 'printsgf tygem.sgf'], '--encoding', 'EUC-KR');
  assert.match(read('tygem.sgf'), /PB\[가\].*;B\[de\]/s);
});

test('what was corrected in a record is said', () => {
  save('fox.sgf', '(;KM[0]HA[0]RU[Chinese]RE[B+1.25]AP[GNU Go:3.8]AP[foxwq];B[pd]C[Ana [5k]: hi])');
  const { replies, stderr } = gtp(['loadsgf fox.sgf', 'get_komi', 'printsgf fox.sgf']);
  assert.equal(replies[1], '= 7.5');
  assert.match(stderr, /unescaped "\]".*no komi .* 7\.5 is assumed.*result in stones/s);
  const [{ data }] = sgf.parse(read('fox.sgf'));
  assert.deepEqual([data.AP, data.KM, data.RE], [['foxwq'], ['7.5'], ['B+2.5']]);
});

test('the games of a zip archive are numbered through its records', () => {
  const zip = zipSync({
    'notes.txt': Buffer.from('(;PB[Notes])'),
    '__MACOSX/._two.sgf': Buffer.from('attributes'),
    'two.sgf': Buffer.from('(;SZ[5]PB[One];B[aa])(;SZ[5]PB[Two];B[bb])'),
    'cut.sgf': Buffer.from('(;SZ[5];B[a'),
    'club/last.UGI': [
      Buffer.from('[Header]\nVer=UGF3\nSize=5\nPlayerB=Four\n[Data]\nCC,B1,1,0'),
      { level: 0 },
    ],
  });
  save('games.zip', zip);
  gtp(['loadsgf games.zip', 'printsgf first.sgf']);
  assert.match(read('first.sgf'), /PB\[One\].*PB\[Two\]/s);
  const review = (game) => run(['review', 'games.zip', '--game', game]);
  assert.match(review('3').stderr, /games\.zip: cut\.sgf: the record is cut short/);
  assert.match(review('4').stdout, /Four/);
  assert.match(review('5').stderr, /no game 5: the archive holds 4/);
});

test('an archive that is damaged, empty or unpacks too far is refused with its cause', () => {
  const refusal = (zip) => {
    save('bad.zip', zip);
    return gtp(['loadsgf bad.zip']).replies[0];
  };
  const half = Buffer.alloc(MOST_BYTES / 2 + 1, ' ');
  assert.match(
    refusal(zipSync({ 'a.sgf': half, 'b.sgf': half }, { level: 1 })),
    /unpack to more than .* 32 MiB/,
  );
  assert.match(refusal(zipSync({ 'a.txt': Buffer.from('(;)') })), /holds no SGF/);

  const whole = () => Buffer.from(zipSync({ 'a.sgf': Buffer.from(`(;C[${'a'.repeat(999)}])`) }));
  assert.equal(refusal(whole()), '=');
  assert.match(refusal(whole().subarray(0, -10)), /damaged/);
  // The directory's flags, method, checksum, packed size, size and offset.
  for (const field of [8, 10, 16, 20, 24, 42]) {
    const zip = whole();
    zip.writeUInt16LE(1, zip.indexOf('PK\x01\x02') + field);
    assert.match(refusal(zip), /damaged/, `field ${field}`);
  }
});

test('clear_board forgets the loaded record', () => {
  save('old.sgf', '(;SZ[9]C[old];B[aa])');
  gtp(['loadsgf old.sgf', 'clear_board', 'printsgf new.sgf']);
  assert.doesNotMatch(read('new.sgf'), /old|aa/);
});

test('an unplayable move is refused by number, changes nothing, and can be stopped before', () => {
  save('bad.sgf', '(;SZ[9];B[aa];W[bb];B[bb])');
  const { replies } = gtp([
    'play b t19',
    'loadsgf bad.sgf',
    'list_stones b',
    'loadsgf bad.sgf 3',
    'list_stones w',
  ]);
  assert.equal(replies[1], '? cannot load file: bad.sgf: move 3 cannot be played: B8 is occupied');
  assert.deepEqual(replies.slice(2, 5), ['= T19', '=', '= B8']);
  assert.match(run(['review', 'bad.sgf']).stderr, /move 3 cannot be played.*--until 2/);
});

test('Shift_JIS is read when it is named, and asked for when the moves depend on it', () => {
  const game = ';B[ee]C[\x95\x5c\\]];W[cc]C[x];B[gg])';
  save('bare.sgf', `(;SZ[9]${game}`, 'latin1');
  save('named.sgf', `(;SZ[9]CA[Shift_JIS]${game}`, 'latin1');
  assert.match(gtp(['loadsgf bare.sgf']).replies[0], /^\? cannot load file: .*not valid UTF-8.*--encoding/);
  assert.match(gtp(['loadsgf bare.sgf'], '--encoding', 'runes').replies[0], /no encoding called runes/);
  for (const [name, ...options] of [['named.sgf'], ['bare.sgf', '--encoding', 'Shift_JIS']]) {
    assert.equal(
      gtp([`loadsgf ${name}`, 'list_stones w', 'printsgf out.sgf'], ...options).replies[1],
      '= C7',
    );
    assert.deepEqual(mainLine(sgf.parse(read('out.sgf'))[0])[0].C, ['表]']);
  }
});

test('a name that does not decode is warned of and written back untouched', () => {
  save('korean.sgf', '(;SZ[9]PB[\xc0\xcc\xbc\xbc];B[aa])', 'latin1');
  const { replies, stderr } = gtp(['loadsgf korean.sgf', 'printsgf out.sgf']);
  assert.equal(replies[0], '=');
  assert.match(stderr, /not valid UTF-8.*--encoding/);
  assert.match(read('out.sgf', 'latin1'), /PB\[\xc0\xcc\xbc\xbc\]/);
  assert.doesNotMatch(read('out.sgf', 'latin1'), /UTF-8/);
});

// Black leaves two stones in atari, on the last move.
const blunder = String.raw`(;SZ[9]KM[7.5]RU[Japanese]PB[A "B" \]]AB[cc][gc][cd][ed][ee][dg][fg]AW[ec][dd][fd][de][fe];B[hg]C[mine])`;

test('review gives the same finding as text, as data and in the record', () => {
  save('game.sgf', blunder);
  const review = JSON.parse(run(['review', 'game.sgf', '--json', '--output', 'reviewed.sgf']).stdout);
  const [moment] = review.moments;
  assert.deepEqual(
    [moment.move, moment.cause, moment.best, moment.stones.toSorted()],
    [1, 'left-in-atari', 'E4', ['E5', 'E6']],
  );
  assert.equal(review.black, 'A "B" ]');
  assert.deepEqual([review.rules, review.notes], ['japanese', []]);
  assert.ok(run(['review', 'game.sgf', '--threads', '1']).stdout.includes(moment.text));

  const [root] = sgf.parse(read('reviewed.sgf'));
  assert.deepEqual(
    mainLine(root).map((node) => node.C),
    [[`mine\n\nPonnuki: ${moment.text}`]],
  );
  assert.deepEqual(root.children[1].data.B, ['ef']);

  const once = read('reviewed.sgf');
  assert.equal(run(['review', 'reviewed.sgf', '--output', 'reviewed.sgf']).status, 0);
  assert.equal(read('reviewed.sgf'), once);
});

test('review asks the larger network too, unless one is named or the site lacks it', () => {
  save('game.sgf', blunder);
  const moments = (program, ...options) =>
    JSON.parse(spawnSync(program, ['review', 'game.sgf', '--json', ...options], { cwd: folder }).stdout)
      .moments;
  const small = join(BUILD, 'site/network/b6c96.net');
  const alone = moments(PONNUKI, '--net', small);
  assert.notDeepEqual(moments(PONNUKI), alone);

  const copy = join(folder, 'bin/ponnuki');
  cpSync(PONNUKI, copy);
  cpSync(small, join(folder, 'site/network/b6c96.net'));
  assert.deepEqual(moments(copy), alone);
  save('site/network/b10c128.bin', 'Ponnuki network:cut short');
  assert.match(
    spawnSync(copy, ['review', 'game.sgf'], { cwd: folder, encoding: 'utf8' }).stderr,
    /cannot load the network .*b10c128/,
  );
});

test('review takes many files, and one that fails does not stop the rest', () => {
  save('first.sgf', blunder);
  save('second.sgf', '(;SZ[5]PB[Second];B[cc])');
  const files = ['first.sgf', 'absent.sgf', 'second.sgf'];
  const { status, stdout, stderr } = run(['review', ...files, '--json']);
  const { reviews } = JSON.parse(stdout);
  assert.deepEqual(reviews[0], {
    file: 'first.sgf',
    ...JSON.parse(run(['review', 'first.sgf', '--json']).stdout),
  });
  assert.deepEqual([status, typeof reviews[1].error, reviews[2].black], [1, 'string', 'Second']);
  assert.match(stderr, /1 of 3 files could not be reviewed/);
  assert.match(
    run(['review', 'second.sgf', 'second.sgf']).stdout,
    /^== second.sgf\n.*Second.*\n== second.sgf/s,
  );
  assert.match(
    run(['review', ...files, '--output', 'all.sgf']).stderr,
    /--output takes the review of one file/,
  );
});

test('a failed review leaves the output as it was', () => {
  save('kept.sgf', 'precious');
  save('short.sgf', '(;SZ[9];B[aa];W[');
  save('game.sgf', blunder);
  const before = readdirSync(folder);
  for (const [cause, ...words] of [
    [/cut short/, 'short.sgf'],
    [/No such file/, 'missing.sgf'],
    [/no game 2/, 'game.sgf', '--game', '2'],
    [/cannot load the network/, 'game.sgf', '--net', 'short.sgf'],
  ]) {
    const { status, stderr } = run(['review', ...words, '--output', 'kept.sgf']);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
    assert.equal(read('kept.sgf'), 'precious');
  }
  assert.match(run(['review', 'game.sgf', '--output', 'nowhere/out.sgf']).stderr, /cannot write nowhere/);
  assert.deepEqual(readdirSync(folder), before);
});

for (const [limit, fullRecord] of Object.entries(FULL_RECORDS)) {
  test(`printsgf writes a record up to ${limit}, and keeps the file when a move takes it past`, () => {
    save('full.sgf', fullRecord());
    const write = 'printsgf full.sgf';
    const { replies } = gtp([
      'loadsgf full.sgf',
      write,
      'play w a1',
      write,
      'loadsgf full.sgf',
      'list_stones w',
    ]);
    assert.match(replies[3], /^\? cannot write full.sgf, since it would not open again: .* the limit of/);
    assert.deepEqual(replies.toSpliced(3, 1).slice(0, 5), Array(5).fill('='));
  });
}

test('a game played past the limit is written again once moves are taken back', () => {
  const passes = Array(MOST_MOVES + 1).fill('play b pass');
  const { replies } = gtp([...passes, 'printsgf long.sgf', 'undo', 'printsgf long.sgf', 'loadsgf long.sgf']);
  const [refusal, ...rest] = replies.slice(passes.length, -1);
  assert.match(refusal, /would not open again: a line of play is deeper than the limit of 20000/);
  assert.deepEqual(rest, ['=', '=', '=']);
});

test('a review whose notes would not fit is printed, and the record is left alone', () => {
  save('full.sgf', recordOfBytes(MOST_BYTES));
  const { status, stdout, stderr } = run(['review', 'full.sgf', '--output', 'full.sgf']);
  assert.equal(status, 1);
  assert.match(stdout, /9x9, komi 7.5, 1 move/);
  assert.match(stderr, /would not open again: the file is larger than the limit of 32 MiB/);
  assert.equal(read('full.sgf').length, MOST_BYTES);
});

test('a file over the size limit is told so in MiB, also when only its UTF-8 is over', () => {
  save('large.sgf', recordOfBytes(MOST_BYTES + 1));
  assert.match(gtp(['loadsgf large.sgf']).replies[0], /larger than the limit of 32 MiB$/);
  save('large.sgf', `(;CA[windows-1252]C[${'é'.repeat(MOST_BYTES / 2)}])`, 'latin1');
  assert.match(gtp(['loadsgf large.sgf']).replies[0], /32 MiB once it is converted to UTF-8$/);
});

test("loadsgf takes a record's rules for its game alone, and lends ours to a record without any", () => {
  save('japanese.sgf', '(;SZ[9]RU[Japanese];B[ee])');
  save('silent.sgf', '(;SZ[9];B[ee])');
  save('strange.sgf', '(;SZ[9]RU[House];B[ee])');
  const after = (...commands) => {
    const { replies, stderr } = gtp([...commands, 'kata-get-rules', 'get_komi'], '--rules', 'new-zealand');
    const [rules, komi] = replies.slice(commands.length).map((reply) => JSON.parse(reply.slice(1) || 0));
    return { setting: `${rules.ko} ${komi}`, stderr };
  };
  assert.equal(after('loadsgf japanese.sgf').setting, 'SIMPLE 6.5');
  assert.equal(after('loadsgf japanese.sgf', 'clear_board').setting, 'SITUATIONAL 7');
  assert.equal(after('loadsgf japanese.sgf', 'loadsgf silent.sgf').setting, 'SITUATIONAL 7');
  assert.equal(after('kgs-rules chinese', 'loadsgf japanese.sgf', 'boardsize 9').setting, 'POSITIONAL 7.5');
  assert.match(after('loadsgf strange.sgf').stderr, /"House" are not known, so new-zealand is assumed/);
});

test('printsgf without a file replies with the game, and no comment ends the reply early', () => {
  save('spaced.sgf', '(;SZ[9]KM[6.5];B[ee]C[one\r\n\r\n\r\ntwo])');
  const { replies } = gtp([
    'loadsgf spaced.sgf',
    'kgs-rules japanese',
    'play w c3',
    'printsgf',
    'printsgf -',
  ]);
  const [root] = sgf.parse(replies[3].slice(1));
  assert.deepEqual(root.data.RU, ['Japanese']);
  assert.deepEqual(mainLine(root), [{ B: ['ee'], C: ['one\n \n \ntwo'] }, { W: ['cg'] }]);
  assert.equal(replies[4], replies[3]);
});

test('a review says which rules it counts by', () => {
  save('counted.sgf', '(;SZ[5]RU[Korean]KM[6.5];B[cc])');
  assert.match(run(['review', 'counted.sgf']).stdout, /Counted by territory \(rules: korean\)/);
  assert.equal(JSON.parse(run(['review', 'counted.sgf', '--json']).stdout).rules, 'korean');
});

test('a match is played and recorded under its rules, which a GTP player is told', () => {
  const play = (...words) => {
    const { stdout } = run(['match', ...words, '--games', '1', '--size', '5', '--sgf', '.']);
    const [root] = sgf.parse(read('match-1-game-1.sgf'));
    return { stdout, header: [root.data.RU, root.data.KM, root.data.RE].join(' ') };
  };
  const listener = `sh -c "tee heard.txt | '${PONNUKI}' gtp --bot easy --seed 1"`;
  assert.match(play('easy', listener, '--rules', 'japanese').header, /^Japanese 6\.5 [BW]\+/);
  assert.match(read('heard.txt'), /^kata-set-rules japanese\n.*^komi 6\.5$/ms);
  const captureGo = play('capture-5', 'capture-1', '--rules', 'capture-1');
  assert.equal(captureGo.header, 'capture-1 0 B+');
  assert.doesNotMatch(captureGo.stdout, /counted/);
  assert.match(run(['match', 'easy', 'easy', '--rules', 'aga-button']).stderr, /--rules: button Go/);
});

test('a match starts from the opening that it is given', () => {
  const match = (opening) =>
    run(['match', 'easy', 'easy', '--games', '1', '--size', '5', '--sgf', '.', '--opening', opening]);
  assert.equal(match('B3,D3').status, 0);
  assert.match(read('match-1-game-1.sgf'), /;B\[bc\]\s*;W\[dc\]/);
  for (const opening of ['B3,B3', 'F1'])
    assert.match(match(opening).stderr, /--opening: "\w+" cannot be played/);
});
