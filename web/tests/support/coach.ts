import { expect } from '@playwright/test';
import type { GamePage } from './game-page';

export const THOUGHT = { timeout: 120_000 };

// Black's eleven stones are in atari, and E2 joins them to their friends.
export const ATARI = `
  . . . . . . . . .
  . . . O O O . . .
  . . O X X X O . .
  . . O X X X O . .
  . . O X X X O . .
  . . O O X O O . .
  . X X O X O X X .
  . . X X . X X . .
  . . . . . . . . .`;

/** Black plays elsewhere, loses the stones and resigns, and the game is reviewed. */
export async function reviewIgnoredAtari(game: GamePage) {
  const events = [
    { type: 'move', colour: 'black', point: 1 },
    { type: 'move', colour: 'white', point: 67 },
    { type: 'resign', colour: 'black' },
  ];
  await game.restoreDiagram(ATARI, { bots: { white: 'easy' } }, events);
  await game.button('Review this game').click();
  await expect(game.status).toContainText('The review is ready', THOUGHT);
}
