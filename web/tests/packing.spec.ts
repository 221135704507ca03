// A link's text, without a browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { deflateSync } from 'fflate';
import { fragmentOf, MOST_PROBLEMS, readLink, type Shared } from '../src/features/links/links';
import { LONGEST_LINK, sealed } from '../src/features/links/packing';
import { chance } from './support/chance';

/** PONNUKI_LINK_RUNS=1000000 makes a long run of it. */
const RUNS = Number(process.env.PONNUKI_LINK_RUNS ?? 3000);
const FAULTS = ['damaged', 'newer', 'tooLong'];

/** Never rewritten: every later release must read these. */
const RELEASED: { text: string; shared: Shared }[] = JSON.parse(
  readFileSync(join(import.meta.dirname, 'fixtures/links-1.json'), 'utf8'),
);

function textOf(shared: Shared) {
  return fragmentOf(shared)?.replace('#/link/', '');
}

function carried(text: string) {
  const read = readLink(text);
  if (typeof read === 'string') return read;
  const { check: _, ...shared } = read;
  return shared;
}

function bytesOf(text: string) {
  return [...Buffer.from(text.slice(2, -8), 'base64url')];
}

function randomMoves(random, count: number) {
  const letter = () => 'abcdefghijklmnopqrs'[random(19)];
  return Array.from({ length: count }, (_, i) => `;${'BW'[i % 2]}[${letter()}${letter()}]`).join('');
}

test('the links of version 1 are read as they were written', () => {
  expect(new Set(RELEASED.map(({ shared }) => shared.kind)).size).toBe(4);
  for (const { text, shared } of RELEASED) expect(carried(text)).toEqual(shared);
});

test('any text comes back from a link as it went in', () => {
  const random = chance(1);
  const pieces = [
    ';B[aa]',
    ';W[yy]',
    ';B[]',
    ';W[sc]',
    ';B[zz]',
    '(',
    ')',
    'C[;B[aa\\] 碁]',
    '\\',
    '[',
    '"',
    '😀',
  ];
  for (let run = 0; run < 300; run++) {
    const sgf = Array.from({ length: random(40) }, () => pieces[random(pieces.length)]).join('');
    for (const shared of [
      { kind: 'game', sgf },
      { kind: 'problems', name: sgf, problems: [sgf, '0bced08f', sgf] },
    ] as const)
      expect(carried(textOf(shared))).toEqual(shared);
  }
});

test('250 moves with no pattern fit in 600 characters, address and names included', () => {
  const head =
    'GM[1]FF[4]CA[UTF-8]SZ[19]RU[Japanese]KM[6.5]PB[Ana Lindqvist]PW[山田太郎]DT[2026-03-09]RE[W+2.5]';
  const fragment = fragmentOf({ kind: 'game', sgf: `(;${head}${randomMoves(chance(2), 250)})\n` });
  expect(`https://go-club.example.org/ponnuki/${fragment}`.length).toBeLessThanOrEqual(600);
});

test('a link survives what chat programs add to it', () => {
  for (const { text, shared } of RELEASED) {
    const broken = (mark: string) => text.replace(/.{20}/g, `$&${mark}`);
    const endings = ['.', '...', ').', '!', '_', ' see you', '。', '%E3%80%82', '>'].map(
      (mark) => text + mark,
    );
    for (const written of [...endings, ...['\n', '\r\n', '%0A', '%20', '\u200b'].map(broken)])
      expect(carried(written), written).toEqual(shared);
  }
});

test('a link that is cut short, or has a letter changed, is refused', () => {
  for (const { text } of RELEASED) {
    for (let at = 0; at < text.length; at++) {
      expect(readLink(text.slice(0, at))).toBe('damaged');
      expect(readLink(text.slice(0, at) + (text[at] === '7' ? '8' : '7') + text.slice(at + 1))).toBe(
        'damaged',
      );
    }
  }
});

test('what is past a limit is neither written nor read', () => {
  expect(textOf({ kind: 'game', sgf: randomMoves(chance(3), 15_000) })).toBeUndefined();
  expect(textOf({ kind: 'game', sgf: ' '.repeat(2 ** 18) })).toBeUndefined();
  const problems = Array(MOST_PROBLEMS + 1).fill('0bced08f');
  expect(textOf({ kind: 'problems', name: '', problems })).toBeUndefined();
  expect(readLink('A'.repeat(LONGEST_LINK + 1))).toBe('tooLong');

  const withSpaces = (count: number) => {
    const head = deflateSync(Buffer.from(`{"kind":"game","items":["${' '.repeat(count)}"],"radix":1}`));
    return readLink(sealed([head.length >> 8, head.length & 0xff, ...head]));
  };
  expect(withSpaces(2 ** 17)).toMatchObject({ kind: 'game' });
  expect(withSpaces(2 ** 23)).toBe('damaged');
});

test('random damage under a right check is refused or read, and never throws', () => {
  test.setTimeout(0);
  const random = chance(RUNS);
  const outcomes = new Set();
  for (let run = 0; run < RUNS; run++) {
    const bytes = bytesOf(RELEASED[random(RELEASED.length)].text);
    for (let changes = 1 + random(3); changes > 0; changes--)
      bytes.splice(random(bytes.length), random(3), ...Array.from({ length: random(3) }, () => random(256)));
    const read = readLink(sealed(bytes));
    outcomes.add(typeof read === 'string' ? read : read.kind);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['damaged', 'game', 'friend']));
  expect([...FAULTS, 'position', 'game', 'problems', 'friend']).toEqual(
    expect.arrayContaining([...outcomes]),
  );
});
