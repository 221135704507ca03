import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { serveSite } from '../../../tests/support/programs';
import { GamePage } from './game-page';

export { expect };

export const test = base.extend<{ game: GamePage }, { site: string }>({
  // The real server, on a free port, once for each worker.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      using server = await serveSite();
      await use(server.address);
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  // Any uncaught error, or breach of the Content-Security-Policy, fails the test.
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
  game: ({ page }, use) => use(new GamePage(page)),
});

export async function expectAccessible(page: Page) {
  // The other mode opens a page of its own each time, for the sake of frames, of which we have none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`)).toEqual([]);
}
