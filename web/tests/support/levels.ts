import type { Page } from '@playwright/test';
import { GtpEngine } from '../../../tests/support/gtp-engine';
import { PONNUKI } from '../../../tests/support/programs';
import { expect } from './fixtures';
import type { GamePage } from './game-page';
import { storedMoves, storeValue } from './stores';

/** Opens a level's address as a player who has cleared all the levels before it. */
export async function reachLevel(game: GamePage, level: number) {
  await game.open();
  const clears = Array.from({ length: level - 1 }, (_, i) => ({ level: i + 1, margin: 7.5, unaided: false }));
  await storeValue(game.page, 'levels', clears);
  await game.page.goto(`#/levels/${level}`);
  await expect(game.page.getByRole('heading', { name: `Level ${level}:` })).toBeVisible();
}

export function levelCard(page: Page, level: number) {
  return page.getByRole('listitem').filter({ hasText: `Level ${level}:` });
}

/** Clicks the moves that Expert chooses for Black on 9×9, until the game is counted. */
export async function playWellToTheCount(game: GamePage, slot: string) {
  using engine = new GtpEngine(PONNUKI, ['--bot', 'expert', '--seed', '1']);
  const counted = game.page.getByRole('button', { name: /^Accept/ });
  await engine.ask('boardsize 9');
  for (let known = 0; ; ) {
    await expect(game.page.getByText('Your turn', { exact: true }).or(counted)).toBeVisible();
    if (await counted.isVisible()) return counted;
    const moves = await storedMoves(game.page, slot);
    for (const { colour, vertex } of moves.slice(known)) await engine.ask(`play ${colour} ${vertex}`);
    known = moves.length;
    const move = await engine.ask('reg_genmove black');
    await (move === 'pass' ? game.pass() : game.play(move));
  }
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
