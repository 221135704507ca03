// No English is left outside the catalogue. In the pseudo-locale every message is accented and stands in ⟦ ⟧.

import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parseAst } from 'vite';
import { expect, test } from './support/fixtures';
import { shownTexts } from './support/languages';
import { releasedBackup } from './support/records';
import { storeValue } from './support/stores';

/** What players wrote in the fixture, and the name of its month as Intl gives it. */
const NOT_OURS = /\b(Ana|Ben|Mar|Dec)\b/g;

/** Every run of plain letters that is shown or read out. A point's name and a key's letter are too short to count. */
async function plainWords(page: Page) {
  const texts = await shownTexts(page);
  return texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(NOT_OURS, '')));
}

test.describe('in the pseudo-locale', () => {
  test.use({ locale: 'en-XA' });

  test('every screen, and a game from its first move to its review, shows only messages', async ({
    page,
  }) => {
    const point = (name: string) => page.locator(`[role=gridcell][aria-label^="${name},"]`).first();
    const check = async (place: string, sign: string) => {
      await expect(page.locator(sign).first(), place).toBeVisible({ timeout: 120_000 });
      expect(await plainWords(page), place).toEqual([]);
    };
    await page.goto('./#/games');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en-XA');
    await page
      .locator('input[type=file]')
      .last()
      .setInputFiles({ name: '1', mimeType: 'text/plain', buffer: releasedBackup() });
    await check('the list of games', '.practice-link');
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from('(;') });
    await check('a bad file', '[role=alert]');
    await page.locator('.game-row', { hasText: 'Ana' }).locator('a').click();
    await check('a review', '.moment');
    await page.locator('.analysis > .primary').click();
    await check('a moment', '.moment-screen');
    await page.goto('#/games/practice');
    await check('the practice list', '.game-actions .lead');
    await page.locator('.game-actions .lead').click();
    await point('A1').click();
    await expect(page.getByRole('status')).not.toContainText('…', { timeout: 120_000 });
    await check('a missed puzzle', '.last');

    await storeValue(
      page,
      'levels',
      [1, 2, 3, 4, 5, 6, 7].map((level) => ({ level, margin: 1.5, unaided: true })),
    );
    for (const [route, sign] of Object.entries({
      levels: '.level-card',
      'levels/8': '[role=timer]',
      'levels/9': '.prose .level-card',
      guide: '.guide-contents',
      'guide/ko': '.topic',
      'guide/glossary': '.glossary',
      learn: '.path',
      'learn/liberties': '.task',
      'learn/game-5': '.introduction',
      problems: '.problem-heading',
      'problems/all': '.theme-card',
      offline: 'article [role=status]',
      about: 'article a[href="notices.txt"]',
      nowhere: '[role=alert]',
      'levels/1': '.tips',
    })) {
      await page.goto(`#/${route}`);
      await check(route, sign);
    }
    await point('A1').click();
    await check('a missed level', '.mark.cross');

    await storeValue(page, 'settings', { warnBeforePass: false });
    await storeValue(page, 'nextGame', { opponent: 'matchMe', handicap: 2 });
    await page.goto('#/play');
    await page.reload();
    for (const key of ['l', 'g', 'a', 'm', 'e']) await point('E5').press(key);
    await check('a game', '.owned');
    await point('E5').press('q');
    await check('a question', '.status strong');
    await page.locator('.next-step button').first().click();
    await check('a result', '.board-panel > h2');
  });
});

/** Strings that are no words for a player: imports, class lists, selectors, and errors for a programmer. */
const NOT_WORDS = {
  nodes: ['ImportDeclaration', 'TSLiteralType', 'ThrowStatement'],
  macros: ['t', 'plural', 'select'],
  attributes: ['class', 'look', 'd', 'viewBox', 'transform'],
};

function* looseTexts(node) {
  if (typeof node !== 'object' || node === null || NOT_WORDS.nodes.includes(node.type)) return;
  if (NOT_WORDS.macros.includes((node.tag ?? node.callee)?.name)) return;
  if (node.type === 'JSXAttribute' && NOT_WORDS.attributes.includes(node.name.name)) return;
  if (node.type === 'JSXText' && /\p{L}{2}/u.test(node.value)) yield node.value.trim();
  const text = node.type === 'TemplateElement' ? node.value.cooked : node.type === 'Literal' && node.value;
  // Two words in a row, or one that ends a sentence.
  if (typeof text === 'string' && /(^|\s)[A-Za-z’]{2,} [a-z’]{2,}\b(?![[:-])|[a-z]{2}[.?!…]$/.test(text))
    yield text;
  for (const child of Object.values(node)) yield* looseTexts(child);
}

function looseTextsIn(source: string) {
  return [...looseTexts(parseAst(source, { lang: 'tsx' }))];
}

test('no sentence stands in the source outside a message, even one that no test reaches', () => {
  expect(looseTextsIn('say(t`It is kept.`); say("It is lost"); <p class="card urgent">Oh</p>')).toEqual([
    'It is lost',
    'Oh',
  ]);
  const files = globSync(join(import.meta.dirname, '../src/**/*.{ts,tsx}'));
  expect(files.length).toBeGreaterThan(100);
  const loose = files.flatMap((file) =>
    looseTextsIn(readFileSync(file, 'utf8')).map((text) => `${file}: ${text}`),
  );
  expect(loose).toEqual([]);
});
