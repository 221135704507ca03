import { writeFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { expect, expectAccessible, test } from './support/fixtures';
import {
  backupOf,
  downloaded,
  expectFitsWidth,
  openGames,
  openSgf,
  playedGame,
  restore,
  rows,
} from './support/records';

test('games are listed, downloaded, resumed, deleted and brought back', async ({ page, game }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await game.open();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5 C3');
  await game.newGame({});
  await game.play('G7');
  await game.resign();
  await expect(game.status).toContainText('resigns');

  await page.getByRole('link', { name: 'Games' }).click();
  await expect(rows(page)).toHaveText([/Black won by resignation.*9×9 · 1 move/, /Unfinished.*2 moves/]);
  await expect(rows(page).last().locator('.stone')).toHaveCount(2);
  await expectAccessible(page);
  await expectFitsWidth(page);
  expect(await downloaded(rows(page).first().getByRole('button', { name: 'Download' }))).toMatch(
    /RE\[B\+R\][^;]*;B\[gc\]\s*\)/,
  );

  await rows(page).last().getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(game.button('Undo')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(game.status).toContainText('The game is back');
  await rows(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(game.status).toContainText('deleted');
  await page.reload();
  await expect(rows(page)).toHaveText([/Unfinished/]);

  await game.button('Resume').click();
  await expect(game.point('C3')).toHaveAccessibleName(/white/);
  await game.play('D4');
});

test('the open game leaves the board when it is deleted, and returns with Undo or a backup', async ({
  page,
  game,
}) => {
  await openGames(page);
  const backup = backupOf({ games: [playedGame('open', [40])], slots: [{ key: 'play', content: 'open' }] });
  const expectStones = async (count: number) => {
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(game.points('empty')).toHaveCount(81 - count);
    await page.getByRole('link', { name: 'Games' }).click();
  };
  await expectStones(0);
  await restore(page, backup);
  await expect(game.status).toContainText('1 game added');
  await expectStones(1);

  await game.button('Delete').click();
  await game.button('Undo').click();
  await expect(game.status).toContainText('The game is back');
  await expectStones(1);

  await game.button('Delete').click();
  await expect(game.status).toContainText('deleted');
  await restore(page, backup);
  await expect(rows(page)).toHaveText([/Unfinished/]);
});

test('a long list is drawn a page at a time, and can be searched', async ({ page, game }) => {
  await openGames(page);
  const day = 86_400_000;
  const games = Array.from({ length: 2000 }, (_, n) =>
    playedGame(`game-${n}`, [n % 81], Date.UTC(2020, 0, 1, 12) + n * day),
  );
  await restore(page, backupOf({ games }));
  await expect(game.status).toContainText('2,000 games added', { timeout: 120_000 });
  await expect(rows(page)).toHaveCount(24);
  await game.button('Show more games').click();
  await expect(rows(page)).toHaveCount(48);
  await expect(rows(page).nth(24).getByRole('button', { name: 'Resume' })).toBeFocused();
  await page.getByLabel('Search 2,000 games').fill('Feb 7, 2020');
  await expect(rows(page).last()).toContainText('Feb 7, 2020');
  await page.getByLabel('Search 2,000 games').fill('2020-02-0');
  await expect(rows(page)).toHaveCount(9);

  // A deleted game keeps its Undo while a search hides it.
  await game.button('Delete').first().click();
  await expect(game.status).toContainText('deleted');
  for (const query of ['2021', '2020-02-0']) await page.getByLabel('Search 2,000 games').fill(query);
  await game.button('Undo').click();
  await expect(game.status).toContainText('The game is back');
});

test('collections are added by drop and by paste, and a game of another kind is named', async ({
  page,
  game,
}) => {
  await openGames(page);
  const send = (type: string, text: string) =>
    page.evaluate(
      ([kind, sgf]) => {
        const data = new DataTransfer();
        if (kind === 'drop') data.items.add(new File([sgf], 'two.sgf'));
        else data.setData('text/plain', sgf);
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          kind === 'drop' ? new DragEvent(kind, options) : new ClipboardEvent(kind, options),
        );
      },
      [type, text],
    );
  await send('drop', '(;SZ[9]PB[One];B[ee])(;GM[3])(;SZ[9:13]PB[Two];B[aa])');
  await expect(rows(page)).toHaveText([/One/, /Two.*9×13/]);
  await expect(page.getByRole('alert')).toContainText('Game 2 of two.sgf did not open. GM[3]');
  await expectAccessible(page);
  await send('paste', 'Here is my game: (;SZ[9]PB[Three]AB[bb:cd])');
  await expect(game.points('black')).toHaveCount(6);
});

test('bytes that do not decode are met with a choice of encoding', async ({ page, game }) => {
  await openSgf(page, Buffer.from('(;SZ[9];B[ee]C[\x95\x5c];W[cc]C[x];B[gg])', 'latin1'));
  await expect(page.getByRole('alert')).toContainText('game.sgf is not valid UTF-8');
  await expect(game.button('Open it with garbled names')).toBeHidden();
  await page.getByLabel('Read it as').selectOption('Shift_JIS');
  await game.button('Open with this encoding').click();
  await game.button('Next move').click();
  await expect(page.getByRole('region', { name: 'Comment' })).toHaveText('表');
  await game.button('To the end').click();
  await expect(game.status).toContainText('Move 3. Black plays G3');

  await openSgf(page, Buffer.from('(;CA[EUC-KR]SZ[9]PB[\xb0\xa1])', 'latin1'));
  await expect(page.getByRole('heading', { name: /가/ })).toBeVisible();
  await openSgf(page, '(;CA[Klingon]SZ[9];B[ee])');
  await expect(page.getByRole('alert')).toContainText('“Klingon”');
  await game.button('Open it with garbled names').click();
  await expect(game.board).toBeVisible();
});

test("the servers' own formats open from a file or as text, and download as SGF", async ({ page, game }) => {
  const gib = '\\HS\n\\[GAMEBLACKNAME=\xb0\xa1\\]\n\\HE\n\\GS\nINI 0 1 3\nSTO 0 2 2 15 15\n\\GE\n';
  await openSgf(page, Buffer.from(gib, 'latin1'));
  await expect(game.button('Open it with garbled names')).toBeVisible();
  await page.getByLabel('Read it as').selectOption('EUC-KR');
  await game.button('Open with this encoding').click();
  await expect(game.points('black')).toHaveCount(3);
  expect(await downloaded(game.button('Download as SGF'))).toMatch(/PB\[가\].*;W\[pp\]/s);

  const ugf = '[Header]\nVer=UGF3\nLang=SJIS\nSize=9\nPlayerB=\x95\x5c,2k\n[Data]\nEE,B1,1,0\n';
  await openSgf(page, Buffer.from(ugf, 'latin1'));
  await expect(page.getByRole('heading', { name: /表/ })).toBeVisible();

  const ngf = 'Cup\n9\nBen 1D\nAna 1K\n\n0\n0\n6\n20210307\n5\n\n1\nPMABBFFFF\n';
  await openGames(page);
  await page.getByText('Or drop or paste one').click();
  await page.getByLabel('SGF text').fill(`${ngf}PMAC`);
  await game.button('Open this text').click();
  await expect(page.getByRole('alert')).toContainText('“PMAC” on line 14 cannot be read.');
  await page.getByLabel('SGF text').fill(ngf);
  await game.button('Open this text').click();
  await expect(page.getByRole('heading', { name: /Ana.*Ben/ })).toBeVisible();
});

test('what was corrected in a record is said, also when it is opened again', async ({ page }) => {
  await openSgf(page, '(;SZ[9]KM[0]HA[0]RU[Chinese]RE[B+1.25]AP[foxwq]PB[[club]Ana];B[ee])');
  await expect(page.getByRole('heading', { name: /\[club\]Ana/ })).toBeVisible();
  await page.reload();
  for (const note of ['A stray “]”', 'no komi for this even game, so 7.5', 'the result in stones']) {
    await expect(page.getByText(note)).toBeVisible();
  }
});

test('a zip archive adds each of its records, within limits', async ({ page }) => {
  const spaces = Buffer.from(zipSync({ 'a.sgf': Buffer.alloc(33 * 2 ** 20, ' ') }, { level: 1 }));
  spaces.writeUInt32LE(10, 22); // It claims to unpack to ten bytes.
  const games = zipSync({
    'notes.txt': Buffer.from('(;PB[Notes])'),
    '__MACOSX/._two.sgf': Buffer.from('attributes'),
    'two.sgf': Buffer.from('(;SZ[9]PB[One];B[aa])(;SZ[9]PB[Two];B[bb])'),
    'cut.sgf': Buffer.from('(;SZ[9];B[a'),
    'club/last.UGI': [Buffer.from('[Header]\nVer=UGF3\nPlayerB=Three\n[Data]\nCC,B1,1,0'), { level: 0 }],
  });
  for (const [zip, words] of [
    [spaces, 'unpack to more than the limit of 32 MiB'],
    [games.subarray(0, -30), 'It is damaged'],
    [zipSync({}), 'It holds no SGF'],
    [games, 'cut.sgf did not open. It is cut short.'],
  ] as const) {
    await openSgf(page, Buffer.from(zip));
    await expect(page.getByRole('alert')).toContainText(words);
  }
  await expect(rows(page)).toHaveText([/One/, /Two/, /Three/]);
});

test('a bad file is refused with its cause, and adds nothing', async ({ page }, testInfo) => {
  for (const [content, cause] of [
    ['', 'holds no game'],
    ['(;SZ[9];B[ee]\n;W[c', 'cut short'],
    ['(;SZ[52])', 'SZ[52]'],
    [`(;SZ[9]${';B[]'.repeat(20_001)})`, '20,000 nodes'],
    ['(;)'.repeat(5001), '5,000 games'],
  ] as const) {
    await openSgf(page, content);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  const huge = testInfo.outputPath('huge.sgf');
  await writeFile(huge, Buffer.alloc(33 * 2 ** 20));
  await page.getByLabel('Open an SGF file').setInputFiles(huge);
  await expect(page.getByRole('alert')).toContainText('32 MiB');
  await expect(rows(page)).toHaveCount(0);
});

test('without storage, a game can still be downloaded and reviewed', async ({ page, game }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await game.open();
  await game.newGame({ opponent: 'Two players' });
  await game.play('E5');
  expect(await downloaded(game.button('Download this game'))).toContain('B[ee]');
  await game.resign();
  await game.button('Review this game').click();
  await expect(game.status).toContainText('Move 1. Black plays E5');
});
