// The page's declarations of its calls, against the modules that answer them.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { BUILD } from '../../tests/support/programs';
import { loadModule } from '../../tests/support/wasm-module';
import { type Contract, EngineFailure, readAnswer } from '../src/platform/engine/binding';
import { BLUNDER_GAME } from './support/records';

const ENGINE = join(import.meta.dirname, '../src/platform/engine');
/** Only tests make these. */
const UNDECLARED = ['listCalls', 'signature'];

async function declared(module: Contract['module']) {
  const contracts = new Map<string, Contract>();
  for (const file of readdirSync(ENGINE).filter((name) => name.endsWith('-calls.ts'))) {
    for (const { contract } of Object.values(await import(join(ENGINE, file)))) {
      if (contract?.module === module) contracts.set(contract.name, contract);
    }
  }
  return contracts;
}

/** Runs `converse`, which must make every call of the module. A reply may hold nothing that its schema lacks. */
async function expectAgreement(name: Contract['module'], converse) {
  const module = await loadModule(`modules/${name}`);
  const contracts = await declared(name);
  const exposed = JSON.parse(module.call('listCalls', '{}')).value.filter(
    (call) => !UNDECLARED.includes(call),
  );
  expect([...contracts.keys()].toSorted()).toEqual(exposed.toSorted());
  const made = new Set();
  converse((call: string, args = {}) => {
    made.add(call);
    const json = module.call(call, JSON.stringify({ seed: 1, ...args }));
    const reply = readAnswer(contracts.get(call), json);
    expect(reply, call).toEqual(JSON.parse(json).value);
    return reply;
  }, module);
  expect([...made].toSorted()).toEqual(exposed.toSorted());
}

const EMPTY = { width: 5, height: 5, komi: 0.5, black: [], white: [], moves: [], toMove: 'black' };
const WALLS = { ...EMPTY, black: [2, 7, 12, 17, 22], white: [3, 8, 13, 18, 23, 10] };

test('the game module answers each call as the page declares it', () =>
  expectAgreement('game', (call) => {
    const size = { width: 9, height: 9 };
    call('setupLimits', { ...size, handicap: 0 });
    const setup = call('seatPlayers', { setup: size, bot: 'rung-3', colour: null, drawn: 'black' });
    expect(call('startGame', { setup: { ...setup, komi: 1001 } })).toEqual({ fault: 'komi' });
    let { game } = call('startGame', { setup });
    const change = (args) => {
      const changed = call('changeGame', { record: game.record, ...args });
      game = changed.game ?? game;
      return changed;
    };
    change({ action: 'play', point: 40 });
    expect(game.awaited).toEqual({ what: 'botsMove', colour: 'white', bot: 'rung-3' });
    expect(change({ action: 'play', point: 0 })).toEqual({ objection: 'notYourTurn' });
    change({ action: 'event', event: { type: 'move', colour: 'white', point: -1 } });
    expect(change({ action: 'play', point: 40 })).toEqual({ refusal: 'occupied' });
    change({ action: 'play', point: -1 });
    const group = {
      colour: 'black',
      stones: [40],
      life: 'alive',
      unsettled: false,
      proven: false,
      eyes: [],
      sharedLiberties: [],
    };
    change({ action: 'event', event: { type: 'verdict', verdict: { groups: [group], openBorders: [] } } });
    change({ action: 'event', event: { type: 'accept' } });
    expect(game.resultCode).toBe('B+73.5');

    const { record } = game;
    call('openGame', { record });
    expect(call('openGame', { record: { version: 99 } }).fault).toBe('newer');
    expect(call('mergeGames', { own: call('startGame', { setup }).game.record, other: record })).toEqual({
      game,
    });
    expect(call('readResult', { code: 'W+Resign' })).toEqual({
      finish: 'resignation',
      winner: 'white',
      margin: 0,
    });
    const rated = call('ratedResult', { record });
    call('ratePlayer', { games: [{ ...rated, ended: 0 }], now: 0 });
    call('ratingTerms', setup);
    call('botRank', { ...size, bot: 'hard' });
    call('rankedBots', {});
    call('pairedSetup', { setup, rank: 5 });
    call('rematch', { setup, drawn: 'white', rank: 5 });
    call('listLevels', {
      clears: call('addClear', { clears: [], clear: { level: 1, margin: 0, unaided: true } }),
      hasPremium: false,
    });
    for (const point of [-1, 0, 30, 31, 38, 39, 40]) call('tryLevelPuzzle', { level: 1, point });
    call('judgeLevel', { level: 3, record });
    call('showBoard', { position: WALLS });
    for (const point of [0, 2]) call('tryMove', { position: WALLS, point });
  }));

test('the SGF module answers each call as the page declares it', () =>
  expectAgreement('sgf', (call) => {
    const sgf = '(;SZ[9];B[ee](;W[cc];B[cc])(;W[gc]))';
    call('maxBytes');
    for (const text of [`${sgf}(;GM[3])`, '(;']) call('readGames', { text, mostGames: 5 });
    expect(call('isProblemBook', { games: ['problem', 'none'] })).toEqual(expect.any(Boolean));
    call('writeSource', { sgf });
    call('mergeRecords', { own: sgf, other: sgf });
    for (const source of ['(;', sgf]) call('openRecord', { sgf: source });
    call('showNode', { node: 1 });
    call('describeSource', { sgf });
    call('positionsBefore', { game: sgf, numbers: [1, 2] });
    expect(call('playAtNode', { node: 1, points: [40] })).toEqual({ refusal: 'occupied' });
    const { node } = call('playAtNode', { node: 1, points: [0] });
    expect(call('nodeAtPath', { path: call('pathToNode', { node }) })).toBe(node);
    call('startFromNode', { node });
    call('togglePointMark', { node, point: 3, shape: 'label', label: '' });
    call('toggleLineMark', { node, from: 3, to: 5, isArrow: true });
    call('toggleShading', { node, point: 3, shading: 'dimmed' });
    call('setComment', { node, comment: 'why' });
    call('showNode', { node });
    call('showTree', { node, columns: 5, rows: 5 });
    call('setStone', { node, point: 7, colour: 'white' });
    call('setToMove', { node, colour: 'white' });
    const { summary, ...record } = call('showRecord');
    call('setDetails', { node, ...summary, ...record, blackRank: '3k' });
    call('promoteVariation', { node });
    call('removeVariation', { node });
    call('clearBoard', { node: 0, width: 5, height: 5 });
    expect([call('undoEdit'), call('redoEdit'), call('redoEdit')]).toEqual([0, 0, null]);
    call('editHistory');
    call('writeRecord');
    call('writePositionAlone', { node: 0 });
    call('writeGameAlone', { sgf });
    call('showFigures', { sgf: '(;SZ[9]C[Go];B[ee];W[];B[cc])', movesEach: 2 });
    const letter = { width: 9, height: 9, remote: 'white', events: [41] };
    const { record: own } = call('receiveLetter', { letter });
    expect(call('writeLetter', { record: own })).toMatchObject({ remote: 'black', events: [41] });
    expect(call('receiveLetter', { letter: { ...letter, events: [40] }, own }).news).toBe('changed');
    expect(call('receiveLetter', { letter: { ...letter, events: [41, 41] } })).toBeNull();
  }));

test('the thinking module answers each call as the page declares it', () =>
  expectAgreement('thinking', (call, module) => {
    module.loadNetwork('small', gunzipSync(readFileSync(join(BUILD, 'site/network/b6c96.net'))));
    const situation = { position: WALLS, ending: 'asItStands', contested: [] };
    expect(call('botNeeds', { bot: 'expert' })).toEqual({ network: true, wholeDevice: false });
    call('analysePosition', { position: WALLS, seconds: 0, isDeep: false });
    call('chooseMove', { ...situation, bot: 'easy' });
    call('warnBeforePass', situation);
    for (const name of ['judge', 'estimate', 'unclaimedPoints', 'glanceAtPosition', 'findHint', 'endingStep'])
      call(name, { position: WALLS });
    call('showCapture', { position: WALLS, stone: 10 });
    call('checkLastMove', {
      position: { ...EMPTY, moves: [{ colour: 'black', point: 0 }], toMove: 'white' },
    });
    for (const point of [0, 12]) call('explainMove', { position: EMPTY, point });
    call('tryPuzzle', { position: EMPTY, mistake: 0, best: 12, pointsLost: 20, point: 1 });
    const game = BLUNDER_GAME;
    const glances = call('glanceAtMoves', { game, numbers: [...Array(17).keys()] });
    call('turningPoints', { game, glances, studies: [] });
    call('sumUpReview', { game, glances, studies: [call('studyMove', { game, number: 14 })] });
  }));

/** Black lives by playing at point 1, the middle of a straight three. */
const STRAIGHT_THREE = '0bced08f live 700 9 ...Xo/XXXXo/ooooo life daabbbcbdb o - 4 ba aa';

test('the solving module answers each call as the page declares it', () =>
  expectAgreement('solving', (call) => {
    const book = { sgf: '(;SZ[9]AW[da][ab:db]AB[ea][eb][ac:ec]LB[aa:A]C[Black to kill.];B[ba]C[Correct.])' };
    for (const source of [{ line: STRAIGHT_THREE, orientation: 0 }, book]) {
      call('setProblem', { source });
      call('readAhead', { source, played: [] });
      expect(call('playProblem', { source, played: [1] })).toMatchObject({
        judgement: 'right',
        isOver: true,
      });
      expect(call('playProblem', { source, played: [0] })).toMatchObject({
        judgement: 'wrong',
        reply: source === book ? 1 : null,
      });
      expect(call('suggestInProblem', { source, played: [] })).toBe(1);
    }
    const all = [{ id: '0bced08f', theme: 'live', rating: 700 }];
    call('solvePosition', { position: WALLS, marked: [10] });
    const [, rating] = call('rateTries', { tries: [{ rating: 700, outcome: 'solved' }] });
    expect(call('chooseProblem', { candidates: all, rating, asBlack: false }).id).toBe('0bced08f');
    call('dailyProblem', { all, day: 20_000 });

    const diagram = '. X .\nX o X\n. . .';
    for (const task of [{ ask: 'liberties' }, { find: 'liberties' }, { play: 'take' }])
      call('openExercise', { board: { diagram, ...task } });
    call('pickInExercise', { board: { diagram, find: 'liberties' }, found: [], point: 0 });
    const board = { diagram, play: 'take' };
    expect(call('hintInExercise', { board, played: [] })).toBe(7);
    expect(call('playInExercise', { board, played: [], point: 7 }).progress).toBe('done');
    call('adviseAfterLoss', { position: WALLS, player: 'white', dead: [10], handicap: 0 });
  }));

test('a call that is refused fails with a code, and a reply of another shape fails too', async () => {
  const module = await loadModule('modules/game');
  const showBoard = (await declared('game')).get('showBoard');
  const failureOf = (json: string) => {
    try {
      readAnswer(showBoard, json);
    } catch (error) {
      return error;
    }
  };
  const tooWide = JSON.stringify({ position: { ...EMPTY, width: 26 } });
  expect(failureOf(module.call('showBoard', tooWide))).toMatchObject({ code: 'badArgument', field: 'width' });
  expect(failureOf(module.call('showNothing', '{}'))).toMatchObject({ code: 'noSuchCall' });
  const misshapen = failureOf(module.call('listCalls', '{}'));
  expect(misshapen).toBeInstanceOf(Error);
  expect(misshapen).not.toBeInstanceOf(EngineFailure);
});
