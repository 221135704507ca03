import { expect, type Page } from '@playwright/test';
import { By, until, type WebDriver } from 'selenium-webdriver';
import { storeValue } from './support/stores';
import { test } from './support/webdriver';

const point = (name: string) => By.css(`[role=gridcell][aria-label^="${name}"]`);
const control = (name: string) =>
  By.xpath(`//*[self::button or self::a][normalize-space()="${name}"][not(@aria-disabled or @disabled)]`);

/** From the first visit to the review: all three modules, the workers, storage and the network. */
async function playWholeGame(browser: WebDriver, site: string) {
  const words = () => browser.executeScript<string>('return document.body.innerText');
  const isThere = async (what: By) => (await browser.findElements(what)).length > 0;
  const click = (what: By) => expect(() => browser.findElement(what).click()).toPass({ timeout: 30_000 });

  await browser.get(site);
  await click(point('E5, empty'));
  await expect.poll(words).toContain('White plays');
  await browser.navigate().refresh();
  await expect.poll(() => isThere(point('E5, black'))).toBe(true);
  for (const name of ['C3', 'G7', 'C7']) {
    await expect.poll(words).toContain('Your turn');
    if (!(await isThere(point(`${name}, empty`)))) continue;
    await click(point(`${name}, empty`));
    await expect.poll(() => isThere(point(`${name}, black`))).toBe(true);
  }

  // Easy plays on for as long as it sees points to take.
  await expect(async () => {
    for (const pass of await browser.findElements(control('Pass'))) await pass.click();
    expect(await words()).toContain('Accept the count');
  }).toPass({ intervals: [100] });
  await click(control('Accept the count'));
  await expect.poll(words).toMatch(/Game over.*(White|Easy|You) w[io]ns? by/s);

  await click(control('Review this game'));
  await expect.poll(words, { timeout: 180_000 }).toContain('The review is ready');
  expect(await isThere(By.css('[role=alert]:not(:empty)'))).toBe(false);
}

test('a whole game in Firefox', ({ firefox, site }) => playWholeGame(firefox, site));

test.describe(() => {
  test.skip(process.platform !== 'linux', 'WebKitGTK and its driver exist only for Linux.');
  test('a whole game in WebKit', ({ webKit, site }) => playWholeGame(webKit, site));
});

// Playwright keeps every page that it drives in sight. WebDriver's tabs hide each other as a player's do.
test('level 8’s clock stops while another tab is in front, and runs again afterwards', async ({
  firefox: browser,
  site,
}) => {
  const secondsLeft = async () => {
    const shown = await browser.wait(until.elementLocated(By.css('[role=timer]'))).getText();
    const [minutes, seconds] = shown.split(':').map(Number);
    return minutes * 60 + seconds;
  };
  await browser.get(site);
  await browser.wait(until.elementLocated(point('E5')));
  const clears = Array.from({ length: 7 }, (_, i) => ({ level: i + 1, margin: 7.5, unaided: false }));
  await storeValue({ evaluate: browser.executeScript.bind(browser) } as Page, 'levels', clears);
  await browser.get(`${site}#/levels/8`);
  await expect.poll(secondsLeft).toBeLessThan(12 * 60);

  await browser.executeScript(`
    window.changes = [];
    document.addEventListener('visibilitychange', () => changes.push([document.visibilityState, Date.now()]));`);
  const started = Date.now();
  const before = await secondsLeft();
  const level = await browser.getWindowHandle();
  await browser.switchTo().newWindow('tab');
  await browser.sleep(6000);
  await browser.switchTo().window(level);
  const onReturn = await secondsLeft();
  await expect.poll(secondsLeft).toBeLessThan(onReturn);
  const used = before - (await secondsLeft());
  const elapsed = Date.now() - started;

  const changes = await browser.executeScript<[string, number][]>('return changes');
  expect(changes.map(([state]) => state)).toEqual(['hidden', 'visible']);
  const inSight = (elapsed - (changes[1][1] - changes[0][1])) / 1000;
  // However slow the machine is. Each of the two readings may be up to a second stale.
  expect(used).toBeLessThanOrEqual(inSight + 2);
});
