import type { Locator, Page } from '@playwright/test';
import { shownPoints, vertexOf } from '../../../tests/support/course';
import { callsOf, loadModule } from '../../../tests/support/wasm-module';
import { expect } from './fixtures';
import { GamePage } from './game-page';

/** How a learner does things. */
export interface Hands {
  point(name: string): Promise<void>;
  press(control: Locator): Promise<void>;
}

/** The page takes two taps within half a second and 24 pixels for one, unless both are on the board. */
const DOUBLE_TAP = { ms: 520, pixels: 30 };

export function fingers(page: Page): Hands {
  let last = { x: 0, y: 0, time: 0, isPoint: false };
  async function tapAfresh(target: Locator, isPoint: boolean) {
    const { x, y, width } = await target.evaluateAll(([element]) => {
      const box = element.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
    });
    if (!(isPoint && last.isPoint) && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
      await page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
    await target.tap();
    // A small point is only previewed by the first tap.
    if (isPoint && width < 24) await target.tap();
    last = { x, y, time: Date.now(), isPoint };
  }
  return {
    async point(name) {
      const point = new GamePage(page).point(name);
      await expect(point).toBeInViewport({ ratio: 1 });
      await tapAfresh(point, true);
    },
    async press(control) {
      await expect(control).toBeInViewport({ ratio: 0.9 });
      await tapAfresh(control, false);
    },
  };
}

export function keys(page: Page): Hands {
  const { keyboard } = page;
  async function tabTo(control: Locator) {
    await expect(control).toBeVisible();
    // One call to the browser, where evaluate() makes several.
    const hasFocus = () => control.evaluateAll(([each]) => each?.contains(document.activeElement));
    for (let tabs = 0; !(await hasFocus()); tabs++) {
      expect(tabs).toBeLessThan(40);
      await keyboard.press('Tab');
    }
  }
  // The field keeps the focus after a move. Tab's way from there to the board, round the whole page, is taken once.
  let hasGoneRound = false;
  return {
    async point(name) {
      const isInField = await page.evaluate(() => document.activeElement.matches('.board-console input'));
      if (!(isInField && hasGoneRound)) {
        await tabTo(new GamePage(page).board);
        await keyboard.press('t');
      }
      hasGoneRound ||= isInField;
      await keyboard.type(`${name}\n`);
    },
    async press(control) {
      await tabTo(control);
      await keyboard.press('Enter');
    },
  };
}

const solving = loadModule('modules/solving').then(callsOf);

/** Works through boards, with a copy of the engine to know the answers. */
export class Learner {
  private readonly game: GamePage;

  constructor(
    private readonly page: Page,
    private readonly hands: Hands,
  ) {
    this.game = new GamePage(page);
  }

  async move(vertex: string) {
    await (vertex === 'pass' ? this.hands.press(this.game.button('Pass')) : this.hands.point(vertex));
  }

  async solve(board, errsFirst = false) {
    await expect(this.page.locator('.exercise.open .task')).toHaveText(board.say.message);
    const opened = (await solving)('openExercise', { board });
    if (board.ask) await this.answer(opened, errsFirst);
    else if (board.find) await this.find(board, opened, errsFirst);
    else await this.play(board, opened, errsFirst);
    await expect(this.game.status).toContainText('Right!');
    await expect(this.game.status).toBeInViewport({ ratio: 1 });
  }

  private async answer({ options, right }, errsFirst: boolean) {
    const choose = (option) =>
      this.hands.press(this.page.locator('.options button').nth(options.indexOf(option)));
    if (errsFirst) {
      await choose(options.find((option) => option !== right));
      await expect(this.game.status).toContainText('Not quite.');
    }
    await choose(right);
  }

  private async find(board, { start, sought }, errsFirst: boolean) {
    const { position } = start;
    if (errsFirst) {
      await this.move(
        vertexOf(
          shownPoints(start).find((point) => !sought.includes(point)),
          position,
        ),
      );
      await expect(this.game.points('tried')).toHaveCount(1);
      await expect(this.game.status).not.toBeEmpty();
    }
    let found = [];
    for (const point of sought) {
      // One point finds its whole chain or territory.
      if (found.includes(point)) continue;
      ({ found } = (await solving)('pickInExercise', { board, found, point }));
      await this.move(vertexOf(point, position));
      await expect(this.game.status).toContainText(new RegExp(`Yes, ${vertexOf(point, position)}|Right!`));
    }
  }

  private async play(board, { start }, errsFirst: boolean) {
    const call = await solving;
    const { position } = start;
    const isWrong = (point) => {
      const { progress, refusal } = call('playInExercise', { board, played: [], point });
      return !refusal && ['wrong', 'losing'].includes(progress);
    };
    const wrong = errsFirst ? shownPoints(start).find(isWrong) : undefined;
    if (wrong !== undefined) {
      await this.move(vertexOf(wrong, position));
      await expect(this.game.status).toContainText(/^Not quite\. \S/);
      await this.hands.press(this.game.button('Try again'));
    }
    for (let played = []; ; ) {
      const point = call('hintInExercise', { board, played });
      await this.move(vertexOf(point, position));
      const feedback = call('playInExercise', { board, played, point });
      if (feedback.progress === 'done') return;
      played = feedback.position.moves.slice(position.moves.length).map((move) => move.point);
      const reply = vertexOf(played.at(-1), position);
      await expect(this.game.status).toContainText(
        reply === 'pass' ? 'White passes' : `White plays ${reply}`,
      );
    }
  }
}
