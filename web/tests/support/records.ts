import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';

/** White leaves three stones in atari with move 14, and Black takes them. */
export const BLUNDER_GAME =
  '(;SZ[9]KM[7.5]PB[Ana]PW[Ben]RE[B+R]DT[2024-03-09];B[de];W[ee];B[fd];W[ed];B[dd];W[ef];B[df];W[gg];B[fe];W[gc];B[ec];W[hf];B[ff];W[hb];B[eg];W[fg])';

/** Never rewritten: every later release must restore these. Only the second's glances have a confidence. */
export const RELEASED_BACKUPS = ['backup-1.json', 'backup-1-confidence.json'];

export function releasedBackup(name = 'backup-1-confidence.json') {
  return readFileSync(join(import.meta.dirname, '../fixtures', name));
}

export function rows(page: Page) {
  return page.getByRole('main').getByRole('listitem');
}

export async function openGames(page: Page) {
  await page.goto('./#/games');
  await expect(page.getByRole('heading', { name: 'Your games' })).toBeVisible();
}

export async function choose(page: Page, button: string, name: string, content: string | Buffer) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await choosing).setFiles({
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  });
}

export async function openSgf(page: Page, content: string | Buffer) {
  await openGames(page);
  await choose(page, 'Open an SGF file', 'game.sgf', content);
}

export function restore(page: Page, content: string | Buffer) {
  return choose(page, 'Restore a backup', 'backup.json', content);
}

export async function downloaded(button: Locator) {
  const saving = button.page().waitForEvent('download');
  await button.click();
  return readFile(await (await saving).path(), 'utf8');
}

export function backUp(page: Page) {
  return downloaded(page.getByRole('button', { name: 'Back up everything' }));
}

/** A game of two players on 9×9, as a backup holds it. */
export function playedGame(id: string, points: number[], updated = 1.7e12) {
  const events = points.map((point, index) => ({
    type: 'move',
    colour: index % 2 ? 'white' : 'black',
    point,
  }));
  const record = { version: 1, setup: { width: 9, height: 9 }, events, undone: [], help: [], secondsUsed: 0 };
  return { id, slot: 'play', updated, record };
}

export function backupOf(parts: object) {
  const empty = {
    games: [],
    imports: [],
    trees: [],
    reviews: [],
    puzzles: [],
    values: [],
    slots: [],
    setAside: [],
  };
  return JSON.stringify({ format: 'ponnuki-backup', version: 1, ...empty, ...parts });
}

/** The released backup's one moment, as the practice list stores it. */
export function releasedPuzzle() {
  return JSON.parse(String(releasedBackup())).puzzles[0];
}

export async function expectFitsWidth(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
