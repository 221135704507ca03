import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { BUILD, expect } from './fixtures';
import type { GamePage } from './game-page';

/** Stores one of the page's values, as an earlier visit would have. The page must be open. */
export async function storeValue(page: Page, key: string, value: unknown) {
  await page.evaluate(
    (entry) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('ponnuki');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('values', 'readwrite');
          transaction.objectStore('values').put({ version: 1, value: entry.value }, entry.key);
          transaction.oncomplete = resolve;
        };
      }),
    { key, value },
  );
}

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

function storedMoves(page: Page, slot: string) {
  return page.evaluate(async (name) => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const stores = (await done(indexedDB.open('ponnuki'))).transaction(['slots', 'games']);
    const id = await done(stores.objectStore('slots').get(name));
    const stored = id && (await done(stores.objectStore('games').get(id)));
    return (stored?.record.events ?? []).filter((event) => event.type === 'move');
  }, slot) as Promise<{ colour: string; point: number }[]>;
}

/** Clicks the moves that Expert chooses for Black on 9×9, until the game is counted. */
export async function playWellToTheCount(game: GamePage, slot: string) {
  const engine = spawn(join(BUILD, 'bin/ponnuki'), ['gtp', '--bot', 'expert', '--seed', '1']);
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const ask = async (command: string) => {
    engine.stdin.write(`${command}\n`);
    const answer: string = (await lines.next()).value;
    await lines.next();
    expect(answer).toMatch(/^=/);
    return answer.slice(1).trim();
  };
  const vertex = (point: number) =>
    point < 0 ? 'pass' : `${'ABCDEFGHJ'[point % 9]}${9 - Math.floor(point / 9)}`;
  const counted = game.page.getByRole('button', { name: /^Accept/ });
  try {
    await ask('boardsize 9');
    for (let known = 0; ; ) {
      await expect(game.page.getByText('Your turn', { exact: true }).or(counted)).toBeVisible();
      if (await counted.isVisible()) return counted;
      const moves = await storedMoves(game.page, slot);
      for (const { colour, point } of moves.slice(known)) await ask(`play ${colour} ${vertex(point)}`);
      known = moves.length;
      const move = await ask('reg_genmove black');
      await (move === 'pass' ? game.pass() : game.play(move));
    }
  } finally {
    engine.kill();
  }
}
