import type { BrowserContext } from '@playwright/test';
import { chance } from './support/chance';
import { expect, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { reachLevel } from './support/levels';
import { storedMoves, storeValue } from './support/stores';

/** For each of the three scenes. PONNUKI_KILLS=34 makes it a hundred in all. */
const KILLS = Number(process.env.PONNUKI_KILLS ?? 4);

const SETTLED = `
  . X . X O . O
  X X X X O O O
  . O . X O . O`;

interface Scene {
  address: string;
  slot: string;
  /** What the player presses, at random: buttons by name, or the board's points by what is on them. */
  buttons: string[];
  points: string;
  prepare(game: GamePage): Promise<void>;
}

const SCENES: Record<string, Scene> = {
  play: {
    address: '#/play',
    slot: 'play',
    buttons: [],
    points: 'empty',
    async prepare(game) {
      await game.open();
      await game.newGame({ size: '19×19' });
      await game.play('D4');
    },
  },
  counting: {
    address: '#/play',
    slot: 'play',
    buttons: ['Pass', 'Pass', 'Mark it dead', 'Mark it alive', 'Disagree and play on'],
    points: 'white',
    async prepare(game) {
      await game.restoreDiagram(SETTLED);
      await storeValue(game.page, 'settings', { warnBeforePass: false });
    },
  },
  level: {
    address: '#/levels/3',
    slot: 'level-3',
    buttons: [],
    points: 'empty',
    prepare: (game) => reachLevel(game, 3),
  },
};

/** Plays at speed, and reports each announcement the moment that it is made. */
function playOn({ buttons, points, seed }) {
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      console.info(`said ${node.textContent}`);
  }).observe(document.querySelector('[role=status]'), { childList: true });
  let turn = seed;
  const pressOne = (elements) => {
    turn = (turn * 48271) % 2147483647;
    elements[turn % elements.length]?.click();
  };
  setInterval(() => {
    pressOne(document.querySelectorAll(`[role=gridcell][aria-label*=", ${points}"]`));
    pressOne(
      [...document.querySelectorAll('button')].filter((button) => buttons.includes(button.textContent)),
    );
  }, 25);
}

async function comeBack(context: BrowserContext, scene: Scene) {
  const page = await context.newPage();
  await page.goto(scene.address);
  await expect(new GamePage(page).board).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  return page;
}

for (const [title, scene] of Object.entries(SCENES)) {
  test(`every announced move outlives a killed tab: ${title}`, async ({ game, context }) => {
    test.setTimeout(60_000 * KILLS);
    const random = chance(KILLS);
    await scene.prepare(game);
    await game.page.close();
    let page = await comeBack(context, scene);
    for (let kill = 0; kill < KILLS; kill++) {
      const before = await storedMoves(page, scene.slot);
      if (before.length > 40 && scene.slot !== 'play') {
        // A level's small board is filling up.
        while ((await storedMoves(page, scene.slot)).length > 0)
          await new GamePage(page).button('Undo').click();
        kill--;
        continue;
      }
      const announced: string[] = [];
      page.on('console', (message) => {
        const move = message.text().match(/^said ((?:Black|White) (?:passes|plays \w\d+))/)?.[1];
        if (move) announced.push(move.toLowerCase());
      });
      await page.evaluate(playOn, { buttons: scene.buttons, points: scene.points, seed: 1 + random(1e6) });
      await expect.poll(() => announced.length, { intervals: [10] }).toBeGreaterThan(0);
      await page.waitForTimeout(random(700));
      const crashed = page.waitForEvent('crash');
      (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
      await crashed;
      await page.close();

      page = await comeBack(context, scene);
      const since = (await storedMoves(page, scene.slot)).slice(Math.max(0, before.length - 1));
      const told = since.map(
        ({ colour, vertex }) => `${colour} ${vertex === 'pass' ? 'passes' : `plays ${vertex}`}`,
      );
      expect(told.join(', ').toLowerCase()).toContain(announced.join(', '));
    }
  });
}
