import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';

/** Opens the first screen, and gives the compressed size of all that was fetched until its board showed. */
export async function firstLoadBytes(page: Page, site: string) {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    expect(response.url()).toContain(site);
    bodies.push(response.body());
  });
  await page.goto('./');
  await expect(page.getByRole('grid')).toBeVisible();
  page.removeAllListeners('response');
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
