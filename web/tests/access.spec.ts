import { expect, expectAccessible, test } from './support/fixtures';

test('a game and its count, by typing and asking alone', async ({ game, page }) => {
  const { keyboard } = page;
  const type = async (text: string, heard: string) => {
    await keyboard.type(text);
    await keyboard.press('Enter');
    await expect(game.status).toContainText(heard);
  };
  const ask = async (key: string, heard: string) => {
    await keyboard.press(key);
    await expect(game.status).toContainText(heard);
  };
  await game.restoreDiagram(
    `. X . X O . O
     X X X . O O O
     O . . X O . O`,
    { komi: 0.5 },
  );
  await game.point('D2').focus();
  await keyboard.press('t');
  await expect(page.getByLabel('Coordinate')).toBeFocused();
  await type('i2', '“i2” is not on this board. Type a letter and a number, from A1 to G3.');
  await page.getByLabel('Coordinate').clear();
  await type(' d 2', 'Black plays D2');

  await keyboard.type('a1');
  await game.button('Go there').press('Enter');
  await expect(game.point('A1')).toBeFocused();
  await ask('m', 'Black plays D2.');
  await ask('g', '1 white stone: A1. 1 liberty: B1.');
  await ask('a', 'White A1 in atari, last liberty B1.');
  await ask('s', 'Estimate: ');
  await ask('p', 'White passes');
  await ask('p', 'By this count');
  await ask(
    's',
    'Black has 12: 7 stones, 5 of territory. White has 9.5: 7 stones, 2 of territory, 0.5 komi.',
  );
  await expectAccessible(page);
  await game.button('Accept the count').press('Enter');
  await expect(game.status).toHaveText('Black wins by 2.5 points.');
});

test('every screen passes axe and holds at 200% zoom in forced colours', async ({ page }) => {
  // Half of a small laptop's window in each direction is what doubling the zoom leaves.
  await page.setViewportSize({ width: 640, height: 360 });
  await page.emulateMedia({ forcedColors: 'active' });
  for (const route of ['play', 'levels', 'levels/1', 'guide', 'games', 'offline', 'about', 'nowhere']) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('main')).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBeLessThanOrEqual(640);
    await expectAccessible(page);
  }
});

test('sounds are optional, and nothing runs while the game waits for the player', async ({ game, page }) => {
  await page.addInitScript(() => {
    const seen = { contexts: [], wakings: 0 };
    const {
      AudioContext: Real,
      setTimeout: later,
      setInterval: again,
      requestAnimationFrame: frame,
    } = window;
    const counted =
      (schedule) =>
      (callback, ...rest) =>
        schedule(
          (time) => {
            seen.wakings++;
            callback(time);
          },
          ...rest,
        );
    Object.assign(window, {
      seen,
      setTimeout: counted(later),
      setInterval: counted(again),
      requestAnimationFrame: counted(frame),
      AudioContext: class extends Real {
        constructor() {
          super();
          seen.contexts.push(this);
        }
      },
    });
  });
  const audio = () =>
    page.evaluate('seen.contexts.map(({ state, currentTime }) => [state, currentTime > 0])');
  await game.open();
  await game.play('E5');
  await expect(game.status).toContainText('White plays');
  expect(await audio()).toEqual([]);

  await page.getByText('Settings and keys').click();
  await page.getByLabel('Sounds').check();
  await game.points('empty').first().click();
  await expect(game.points('white')).toHaveCount(2);
  await expect.poll(audio).toEqual([['suspended', true]]);
  await expect(async () => {
    await page.evaluate('seen.wakings = 0');
    await page.waitForTimeout(1500);
    expect(await page.evaluate('[seen.wakings, document.getAnimations().length]')).toEqual([0, 0]);
  }).toPass({ timeout: 30_000 });
});
