import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import type { GamePage } from './support/game-page';
import { expectFitsWidth, openGames, releasedBackup, restore, rows } from './support/records';

// Half of a small laptop's window in each direction is what doubling the zoom leaves.
test.use({ viewport: { width: 640, height: 360 }, contextOptions: { forcedColors: 'active' } });

async function expectHolds(page: Page, screen: string) {
  await test.step(screen, async () => {
    await expectFitsWidth(page);
    await expectAccessible(page);
  });
}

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
  await expect(game.point('D2')).toHaveAccessibleDescription(/Press T to type a move/);
  await keyboard.press('t');
  await expect(page.getByLabel('Coordinate')).toBeFocused();
  await type('i2', '“i2” is not on this board. Type a letter and a number, from A1 to G3.');
  await page.getByLabel('Coordinate').clear();
  await type(' d 2', 'Black plays D2');

  await keyboard.type('a1');
  await game.button('Go there').press('Enter');
  await expect(game.point('A1')).toBeFocused();
  await ask('m', 'Last move: Black plays D2.');
  await ask('g', '1 white stone: A1. 1 liberty: B1.');
  await ask('a', 'White A1 in atari, last liberty B1.');
  await ask('s', 'Estimate: ');
  await keyboard.press('t');
  await type('Pass', 'White passes');
  await game.point('A1').focus();
  await ask('p', 'By this count');
  await ask(
    's',
    'Black has 12: 7 stones, 5 of territory. White has 9.5: 7 stones, 2 of territory, 0.5 komi.',
  );
  await expectHolds(page, 'the count');
  await game.button('Accept the count').press('Enter');
  await expect(game.status).toHaveText('Black wins by 2.5 points.');
  await expect(game.point('A1')).toBeFocused();
});

/** Presses Tab until `target` has the focus, and then `key`. */
async function tabTo(target: Locator, key = 'Enter') {
  const { keyboard } = target.page();
  await target.waitFor();
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, `Tab never reaches ${target}`).toBeLessThan(60);
    await keyboard.press('Tab');
  }
  await keyboard.press(key);
}

async function typeMove(game: GamePage, point: string) {
  await tabTo(game.board.locator('[tabindex="0"]'), 't');
  await game.page.keyboard.type(`${point}\n`);
}

test('two levels, by keyboard alone', async ({ game, page }) => {
  await page.goto('./#/levels');
  await tabTo(page.getByRole('link', { name: 'Level 1:' }));
  for (const level of [1, 2]) {
    await expect(page.getByRole('heading', { name: `Level ${level}:` })).toBeVisible();
    await tabTo(game.point('E5'), 'a');
    await expect(game.status).toContainText('in atari, last liberty D5');
    await typeMove(game, 'd5');
    await expect(game.status).toContainText(`Level ${level} cleared`);
    await tabTo(page.getByRole('link', { name: 'Next level' }));
  }
  await expect(page.getByRole('heading', { name: 'Level 3:' })).toBeVisible();
  await typeMove(game, 'e5');
  await expect(game.status).toContainText('White plays');
  await expectHolds(page, 'a level');
});

test('a review, its moment and its puzzle, by keyboard alone', async ({ game, page }) => {
  await openGames(page);
  await restore(page, releasedBackup());
  await tabTo(rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }));
  await tabTo(game.point('E5'), 'f');
  await expect(game.status).toContainText('Move 1. Black plays D5');
  await page.keyboard.press('s');
  await expect(game.status).toContainText(/leads by|about even/);
  await expectHolds(page, 'a review');

  const moment = page.getByRole('article').filter({ hasText: 'White left the 3 stones' });
  await tabTo(moment.getByRole('button', { name: 'Show me' }));
  await typeMove(game, 'e5');
  await expect(game.status).toContainText('1 liberty: E3');
  await expectHolds(page, 'a moment');
  await tabTo(game.button('Try again'));
  await expect(game.status).toContainText('Find a better move');
  await typeMove(game, 'e3');
  await expect(game.status).toContainText('Solved');
  await expectHolds(page, 'a puzzle');
  await openGames(page);
  await expect(page.getByRole('link', { name: /Practice 1 moment/ }), 'the answer was on show').toBeVisible();
});

test('a screen is read out on arrival, and so is the same answer twice', async ({ game, page }) => {
  // As a screen reader does, it hears only what is added to a live region that is already there.
  await page.addInitScript(() => {
    window.heard = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.matches?.('[role=status], [aria-live]'))
          heard.push(...[...addedNodes].map((node) => node.textContent));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./#/levels/1');
  await expect
    .poll(() => page.evaluate('heard.join()'))
    .toMatch(/Level 1: One Liberty.*Play D5.*You are White/);
  await game.point('E5').press('a');
  await game.point('E5').press('a');
  await expect
    .poll(() => page.evaluate("new Set(heard.filter((words) => words.includes('atari'))).size"))
    .toBe(2);
});

test('every other screen holds too', async ({ page }) => {
  for (const route of [
    'play',
    'levels',
    'levels/1',
    'levels/9',
    'learn',
    'learn/ladder',
    'learn/first-capture',
    'guide',
    'guide/rules',
    'guide/glossary',
    'problems',
    'problems/all',
    'games',
    'games/practice',
    'offline',
    'about',
    'nowhere',
  ]) {
    await page.goto('about:blank');
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('main')).toBeVisible();
    await expectHolds(page, route);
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
