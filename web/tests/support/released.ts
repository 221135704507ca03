import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeStores } from './stores';

/** Every store as the first release wrote it. Never rewritten: every later release must open it. */
export const FIRST_RELEASE = JSON.parse(
  readFileSync(join(import.meta.dirname, '../fixtures/database-1.json'), 'utf8'),
);

/** Empty, and at the version that the first release made it, so that opening the page upgrades it. */
function createFirstDatabase() {
  const opening = indexedDB.open('ponnuki', 1);
  opening.onupgradeneeded = () => {
    for (const name of ['games', 'summaries', 'imports', 'trees', 'reviews', 'puzzles']) {
      opening.result.createObjectStore(name, { keyPath: 'id' });
    }
    for (const name of ['slots', 'values', 'files']) opening.result.createObjectStore(name);
    opening.result.createObjectStore('setAside', { autoIncrement: true });
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

export async function layFirstRelease(page: Page) {
  await page.goto('./notices.txt');
  await page.evaluate(createFirstDatabase);
  await writeStores(page, FIRST_RELEASE);
}
