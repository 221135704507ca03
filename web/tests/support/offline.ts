import { expect, type Page } from '@playwright/test';

/** Leaves the page at #/offline, under the control of the service worker. */
export async function visitUntilSaved(page: Page, address: string) {
  await page.goto(`${address}#/offline`);
  await expect(page.getByText('Ponnuki is saved on this device')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** Has the browser look for a new version now, and waits until the page says that it is saved. */
export async function fetchUpdate(page: Page, address: string) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.goto(`${address}#/offline`);
  await expect(page.getByText('A new version is ready')).toBeVisible();
}

/** Leaves the site and comes back until `check` passes: a browser takes a moment to let go of a version. */
export async function returnUntil(page: Page, address: string, check: () => Promise<void>) {
  await expect(async () => {
    await page.goto('about:blank');
    await page.waitForTimeout(300);
    await page.goto(address);
    await check();
  }).toPass();
}
