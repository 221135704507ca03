import { expect, type Page } from '@playwright/test';
import { writeStores } from './stores';

interface Choices {
  size?: string;
  opponent?: string;
  colour?: string;
  /** Fields under "Handicap, komi and more", by label. */
  more?: Record<string, string>;
  /** Fields under the line that names the rules and the clock. */
  terms?: Record<string, string>;
}

/** A game's screen, found as a screen reader would find it. */
export class GamePage {
  constructor(readonly page: Page) {}

  get board() {
    return this.page.getByRole('grid', { name: 'Go board' });
  }

  get status() {
    return this.page.getByRole('status');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  point(name: string) {
    return this.page.locator(`[role=gridcell][aria-label^="${name}, "]`);
  }

  /** The points whose names hold `words`, such as "white" or "dead". */
  points(words: string) {
    return this.page.locator(`[role=gridcell][aria-label*=", ${words}"]`);
  }

  async open() {
    await this.page.goto('./');
    await expect(this.page.getByRole('grid')).toBeVisible();
  }

  async newGame({ size, opponent, colour, more = {}, terms = {} }: Choices) {
    if (size) await this.page.getByRole('radio', { name: size, exact: true }).check();
    if (opponent) await this.page.getByLabel('Opponent').selectOption({ label: opponent });
    if (colour) await this.page.getByLabel('Your colour').selectOption({ label: colour });
    const folded = this.page.locator('.rules-and-clock:not([open]) > summary');
    for (const [label, value] of Object.entries(terms)) {
      if (await folded.isVisible()) await folded.click();
      await this.page.getByRole('combobox', { name: label, exact: true }).selectOption({ label: value });
    }
    for (const [label, value] of Object.entries(more)) {
      const field = this.page.getByLabel(label, { exact: true });
      if (!(await field.isVisible())) await this.page.getByText('Handicap, komi and more').click();
      await (label === 'Komi' ? field.fill(value) : field.selectOption({ label: value }));
    }
    await this.button('New game').click();
  }

  /** Clicks each of "D5 E5 ..." and waits until it is announced. */
  async play(points: string) {
    for (const name of points.split(' ')) {
      await this.point(name).click();
      await expect(this.status).toContainText(`plays ${name}`);
    }
  }

  /** Passes, through any warning. */
  async pass() {
    const before = await this.status.innerText();
    await this.button('Pass').click();
    await expect(this.status).not.toHaveText(before);
    if ((await this.status.innerText()).includes('Press Pass again')) {
      await this.button('Pass').click();
      await expect(this.status).not.toContainText('Press Pass again');
    }
  }

  async resign() {
    await this.button('Resign').click();
    await this.page.getByRole('button', { name: /^(Yes, resign|\w+ resigns)$/ }).click();
    await expect(this.status).toContainText('resigns.');
  }

  /** Against the computer: passes until the game is counted, and accepts the count. */
  async playOut() {
    const accept = this.button('Accept the count');
    const pass = this.button('Pass').and(this.page.locator(':not([aria-disabled])'));
    for (;;) {
      await expect(accept.or(pass)).toBeVisible();
      if (await accept.isVisible()) break;
      await pass.click();
    }
    await accept.click();
    await expect(this.page.getByText('Game over')).toBeVisible();
  }

  /** Stores `record` as the slot's game, as an earlier visit would have, and reloads. */
  async restore(record: unknown, slot = 'play') {
    await this.open();
    await writeStores(this.page, {
      games: [['restored', { id: 'restored', revision: 1, record }]],
      slots: [[slot, 'restored']],
    });
    await this.page.reload();
    await expect(this.page.getByRole('grid')).toBeVisible();
  }

  /** Begins from rows of X, O and dots, with `events` already played. */
  async restoreDiagram(diagram: string, setup: object = {}, events: object[] = [], slot = 'play') {
    const rows = diagram.trim().replaceAll(' ', '').split('\n');
    const all = (mark: string) =>
      [...rows.join('')].flatMap((found, point) => (found === mark ? [point] : []));
    await this.restore(
      {
        version: 1,
        setup: { width: rows[0].length, height: rows.length, black: all('X'), white: all('O'), ...setup },
        events,
        undone: [],
        help: [],
        secondsUsed: 0,
      },
      slot,
    );
  }
}
