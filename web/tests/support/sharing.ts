import { expect, type Page } from '@playwright/test';

/** Presses Share, unless its panel is open, and gives the link once it is other than `before`. */
export async function sharedLink(page: Page, before = '', say = (english: string) => english) {
  const share = page.getByRole('button', { name: say('Share'), exact: true });
  const field = page.getByRole('textbox', { name: say('Link'), exact: true });
  await expect(share.or(field)).toBeVisible();
  if (await share.isVisible()) await share.press('Enter');
  await expect(field).not.toHaveValue(before);
  return field.inputValue();
}

/** Keeps some of our problems as a set, and leaves the page at its handout. */
export async function makeSet(page: Page, name: string, count: string) {
  await page.goto('./#/problems/all');
  await page.getByRole('link', { name: 'Make a set to hand out' }).click();
  await page.getByLabel('How many').selectOption({ label: count });
  await page.getByRole('button', { name: 'Add problems' }).click();
  await expect(page.getByRole('status')).toContainText(`The set has ${count} problems.`);
  await page.getByLabel('Name of the set').fill(name);
  await page.getByRole('button', { name: 'Keep the set' }).click();
  await expect(page.getByRole('status')).toContainText('The worksheet is ready.');
}
