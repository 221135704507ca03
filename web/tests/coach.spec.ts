import type { Page } from '@playwright/test';
import { ATARI, reviewIgnoredAtari, THOUGHT } from './support/coach';
import { expect, expectAccessible, test } from './support/fixtures';
import { openGames, releasedBackup, restore, rows } from './support/records';

test('Hint gives a move and its reason', async ({ page, game }) => {
  await game.restoreDiagram(ATARI, { bots: { white: 'easy' } });
  await game.point('A1').press('h');
  await expect(game.status).toContainText(/try E2\. It saves the 11 stones at [DEF]\d from atari/, THOUGHT);
  await expect(game.point('E2')).toHaveAccessibleName(/hint/);
  await expectAccessible(page);
  await game.button('Hint').click();
  await expect(game.points('hint')).toHaveCount(0);
});

test('the coach offers to take back a blunder, and lets a good move by', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/offline');
  await game.button('Download it now').click();
  await expect(game.status).toContainText('It is on this device');
  await game.restoreDiagram(ATARI, { bots: { white: 'easy' } });
  await page.getByText('Settings and keys').click();
  await page.getByLabel('Coach').check();
  await game.play('B9');
  await expect(game.status).toContainText(/Black left the 11 stones at [DEF]\d in atari/, THOUGHT);
  await expect(game.status).not.toContainText('White plays');
  await expect(game.button('Keep my move')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Your choice')).toBeVisible();
  await expectAccessible(page);

  // Looking at a stone leaves the warning, its marks and its question where they were.
  await game.point('D8').click();
  await expect(game.status).toContainText(/This white group.*Take it back\?/);
  await expect(game.points('at stake')).toHaveCount(11);
  await expect(page.getByText('Your choice')).toBeVisible();
  await game.button('Take it back').click();
  await expect(game.point('B9')).toHaveAccessibleName(/empty/);
  await expect(game.board).toBeInViewport({ ratio: 1 });

  await game.play('E2');
  await expect(game.status).toContainText('White plays', THOUGHT);
  await game.button('Undo').click();
  await game.play('B9');
  await game.button('Keep my move').click(THOUGHT);
  await expect(game.status).toContainText('White plays');
  await expect(game.status).not.toContainText('Take it back?');
});

test('a download that hangs holds up the coach, and not Easy', async ({ page, game }) => {
  await page.route('**/network/**', () => {});
  await game.open();
  await page.getByText('Settings and keys').click();
  await page.getByLabel('Coach').check();
  await game.play('E5');
  await expect(game.status).toContainText('The coach will start when its download is done. White plays');
  await expect(page.getByRole('progressbar'), 'the reply came before the download gave up').toBeVisible();
});

test('the player’s own moments join the practice list', async ({ page, game }) => {
  await reviewIgnoredAtari(game);
  await openGames(page);
  await page.getByRole('link', { name: /Practice 1 moment/ }).click();
  await game.button('Solve').click();
  await game.button('Show the answer').click();
  await expect(game.point('E2')).toHaveAccessibleName(/better move/);
});

test('a hint about several chains names each, so that its count can be checked on the board', async ({
  game,
}) => {
  await game.restoreDiagram(
    `. . . . . . . . .
     . . . . . . . . .
     . X X X . X X X .
     X O O O X O O O X
     X O O O . O O O X
     . X X X X X X X .
     . . . . . . . . .`,
    { ending: 'asItStands', bots: { white: 'easy' } },
  );
  await game.button('Hint').click();
  await expect(game.status).toContainText(/It captures the 12 stones at [BCD][34], [FGH][34]\./, THOUGHT);
  await expect(game.points('at stake')).toHaveCount(12);
});

test('where every stone counts, the hint is to capture a dead one and not to pass', async ({ game }) => {
  await game.restoreDiagram(
    `. X . X O . O
     X X X X O O O
     . O . X O . O`,
    { komi: 0.5, ending: 'asItStands', bots: { white: 'easy' } },
  );
  await game.button('Hint').click();
  await expect(game.status).toContainText(/Hint: try [AC]1/, THOUGHT);
});

/** Opens a stored review in which White's G7, where E7 was better, has these fields, and shows that moment. */
async function showMoment(page: Page, fields: object) {
  const backup = JSON.parse(releasedBackup().toString());
  Object.assign(
    backup.reviews[0].studies.find((study: { moveNumber: number }) => study.moveNumber === 10),
    fields,
  );
  await openGames(page);
  await restore(page, JSON.stringify(backup));
  await rows(page).filter({ hasText: 'Ana' }).getByRole('link', { name: 'Review' }).click();
  const moment = page.getByRole('article').filter({ hasText: 'Move 10:' });
  const words = await moment.innerText();
  await moment.getByRole('button', { name: 'Show me' }).click();
  return words;
}

const [E7, F7, G7, D7] = [22, 23, 24, 21];
const WHITES_THREE = [31, 40, 49];
const PLAYED = { colour: 'white', point: G7 };

test('a key point is marked, and a loss that is not firm is called rough', async ({ page, game }) => {
  const line = [PLAYED, { colour: 'black', point: E7 }];
  const finding = { cause: 'missed-key-point', stones: [], points: [E7], line };
  const words = await showMoment(page, { finding, firmness: 0.8 });
  expect(words).toContain('Both sides want to play around E7, and Black can now get there first.');
  expect(words).toContain('the loss is a rough estimate');
  await expect(game.point('E7')).toHaveAccessibleName(/key point/);
});

test('a big point is shown with the ground that it gains', async ({ page, game }) => {
  const line = [{ colour: 'white', point: E7 }];
  const finding = { cause: 'missed-big-point', stones: [], points: [E7, F7, D7], line };
  expect(await showMoment(page, { finding })).toContain('White could have gained ground around E7.');
  await expect(game.points('at stake')).toHaveCount(2);
});

test('a key point with its ground is named once', async ({ page }) => {
  const effect = { kind: 'builds-ground', stones: [], ground: [F7, D7] };
  const finding = { cause: 'missed-key-point', stones: [], points: [E7], line: [PLAYED], effect };
  expect(await showMoment(page, { finding })).toMatch(/first\. The ground there is at stake\..*was better/);
});

test('an atari from the wrong side says where the stones run', async ({ page, game }) => {
  const finding = { cause: 'atari-from-wrong-side', stones: [39], points: [E7], line: [PLAYED] };
  expect(await showMoment(page, { finding })).toContain('Black can run at E7 with the stone at D5.');
  await expect(game.point('D5')).toHaveAccessibleName(/at stake/);
});

test('a missed defence marks the better move as advice', async ({ page, game }) => {
  const finding = { cause: 'missed-defence', stones: WHITES_THREE, points: [E7], line: [] };
  expect(await showMoment(page, { finding })).toContain('safer by playing E7');
  await expect(game.point('E7')).toHaveAccessibleName(/better move/);
});

test('running with stones that were lost already is called a wasted move', async ({ page }) => {
  const finding = { cause: 'ran-in-ladder', stones: WHITES_THREE, points: [], line: [PLAYED], worth: 0 };
  expect(await showMoment(page, { finding })).toContain('lost already, so the move is wasted');
});

test('stones that both a cut and its effect name are marked once', async ({ page, game }) => {
  const finding = {
    cause: 'allowed-cut',
    stones: WHITES_THREE,
    points: [E7],
    line: [PLAYED],
    effect: { kind: 'saves', stones: WHITES_THREE, ground: [] },
  };
  expect(await showMoment(page, { finding })).not.toContain('rough estimate');
  await expect(game.points('at stake')).toHaveCount(3);
  await expect(game.point('E5')).not.toHaveAccessibleName(/at stake.*at stake/);
});
