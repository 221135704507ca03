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

export function fingers(page: Page): Hands {
  return {
    async point(name) {
      const point = new GamePage(page).point(name);
      await expect(point).toBeInViewport({ ratio: 1 });
      const isSmall = (await point.boundingBox()).width < 24;
      await point.tap();
      if (isSmall) await point.tap();
    },
    async press(control) {
      await expect(control).toBeInViewport({ ratio: 0.9 });
      await control.tap();
    },
  };
}

export function keys(page: Page): Hands {
  const { keyboard } = page;
  async function tabTo(control: Locator) {
    await expect(control).toBeVisible();
    for (let tabs = 0; !(await control.evaluate((each) => each.contains(document.activeElement))); tabs++) {
      expect(tabs).toBeLessThan(40);
      await keyboard.press('Tab');
    }
  }
  return {
    async point(name) {
      await tabTo(new GamePage(page).board);
      await keyboard.press('t');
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
    else if (board.find) await this.find(opened, errsFirst);
    else await this.play(board, opened, errsFirst);
    await expect(this.game.status).toContainText('Right!');
    await expect(this.game.status).toBeInViewport({ ratio: 1 });
  }

  private async answer({ options, right }, errsFirst: boolean) {
    const choose = (option) =>
      this.hands.press(this.page.locator('.options button').nth(options.indexOf(option)));
    if (errsFirst) {
      await choose(options.find((option) => option !== right));
      await expect(this.game.status).toContainText('Not “');
    }
    await choose(right);
  }

  private async find({ start, sought }, errsFirst: boolean) {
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
    for (const point of sought) {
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
