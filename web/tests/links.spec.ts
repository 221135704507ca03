import type { Browser, Page } from '@playwright/test';
import jsQR from 'jsqr';
import { fragmentOf } from '../src/features/links/links';
import { expect, expectAccessible, test } from './support/fixtures';
import { GamePage } from './support/game-page';
import { readLanguage } from './support/languages';
import { BLUNDER_GAME, downloaded, expectFitsWidth, openGames, openSgf, rows } from './support/records';
import { makeSet, sharedLink } from './support/sharing';
import { readStores, storeValue } from './support/stores';

test.use({ viewport: { width: 360, height: 560 } });

async function otherProfile(browser: Browser) {
  return new GamePage(await browser.newPage());
}

/** From the pixels on the screen, as a camera would have them. */
async function scanQrCode(page: Page) {
  const png = await page.getByRole('img', { name: 'QR code of the link' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data, width, height } = pen.getImageData(0, 0, image.width, image.height);
      return { pixels: [...data], width, height };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}

test('a game goes to another profile by its QR code, once, and leaves what is there alone', async ({
  page,
  browser,
}) => {
  await openSgf(page, BLUNDER_GAME);
  const link = await sharedLink(page);
  await expectFitsWidth(page);
  await expectAccessible(page);
  expect(await scanQrCode(page)).toBe(link);

  const friend = await otherProfile(browser);
  await friend.open();
  await friend.newGame({ opponent: 'Two players' });
  await friend.play('C3');
  const asked: string[] = [];
  friend.page.on('request', (request) => asked.push(request.url().replace(/#.*/, '')));
  for (const ending of ['.', '']) {
    await friend.page.goto('about:blank');
    await friend.page.goto(link + ending);
    await expect(friend.page.getByRole('heading', { name: /Ana.*Ben/ })).toBeVisible();
  }
  expect(asked.join()).not.toContain(link.slice(-20));
  expect(await downloaded(friend.button('Download as SGF'))).toMatch(/B\[eg\]\s*;W\[fg\]/);
  await openGames(friend.page);
  await expect(rows(friend.page)).toHaveCount(2);
  await friend.open();
  await expect(friend.point('C3')).toHaveAccessibleName(/black/);
  await friend.page.close();
});

test('a game played here and shared from its review does not call its sender “You”', async ({
  game,
  page,
}) => {
  await game.open();
  await game.newGame({ opponent: 'Easy' });
  await game.play('E5');
  await game.resign();
  await openGames(page);
  await rows(page).getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: /You.*Easy/ })).toBeVisible();
  const mainLine = await sharedLink(page);
  await game.play('A1');
  await page.getByLabel('What to share').selectOption({ index: 1 });
  const wholeRecord = await sharedLink(page, mainLine);

  // The variation was stored in English.
  const { say } = await readLanguage('ja');
  await page.getByRole('link', { name: 'Language' }).click();
  await game.button('日本語').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 2, name: /Easy/ })).toContainText(say('You'));
  const inJapanese = await sharedLink(page, '', say);
  for (const link of [mainLine, wholeRecord, inJapanese]) {
    await page.goto('about:blank');
    await page.goto(link);
    await expect(page.getByRole('heading', { level: 2, name: /Easy/ })).not.toContainText(
      new RegExp(`You|${say('You')}`),
    );
  }
});

test('a position keeps its stones, its turn and its ko', async ({ game, page }) => {
  await openSgf(page, '(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[gg])');
  await game.button('Next move').click();
  const whole = await sharedLink(page);
  await page.getByLabel('What to share').selectOption({ label: 'This position' });
  await page.goto(await sharedLink(page, whole));
  await expect(page).toHaveURL(/#\/games\/link-/);
  await expect(game.points('black')).toHaveCount(4);
  await expect(game.points('white')).toHaveCount(3);
  await game.point('B8').press('Enter');
  await expect(game.status).toContainText('(ko)');
});

test('a teacher’s set arrives as a book, and one of our problems by its address', async ({
  page,
  browser,
}) => {
  await makeSet(page, '<b>Class 4</b>', '3');
  const pupil = await otherProfile(browser);
  await pupil.page.goto(await sharedLink(page));
  await expect(pupil.board).toBeVisible();
  await expect(pupil.page.getByText('<b>Class 4</b>')).toBeVisible();
  const link = await sharedLink(pupil.page);
  expect(link).toMatch(/#\/problems\/[0-9a-f]{8}$/);
  await page.goto(`${link}。`);
  await expect(page.getByRole('grid')).toBeVisible();
  await pupil.page.close();
});

test('a bad link is refused with its cause, stores nothing, and can be pasted whole', async ({
  game,
  page,
}) => {
  const fragment = fragmentOf({ kind: 'game', sgf: BLUNDER_GAME });
  const letter = { width: 9, height: 9, remote: 'white', events: [41, 41] };
  for (const [address, cause] of [
    [fragment.slice(0, -20), 'damaged or cut short'],
    [`#/link/${'A'.repeat(20_000)}`, 'too long'],
    [fragmentOf({ kind: 'game', sgf: 'Hello' }), 'does not hold a game'],
    [`#/friend/abc`, 'not on this device'],
    [fragmentOf({ kind: 'friend', id: 'abc', letter }), 'does not hold a game'],
  ]) {
    await page.goto(`./${address}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await readStores(page)).toMatchObject({ games: [], imports: [], trees: [] });
  const quoted = `Look: https://example.org/go/${fragment.replace(/.{30}/g, '$&\n> ')} your turn.`;
  await page.getByLabel('Paste the whole link here').fill(quoted);
  await game.button('Open it').click();
  await expect(page.getByRole('heading', { name: /Ana.*Ben/ })).toBeVisible();
});

/** Each side of a game by links. */
class Friend extends GamePage {
  sent = '';

  async send(to: Friend) {
    this.sent = await sharedLink(this.page, this.sent);
    await to.page.goto(`${this.sent}.`);
  }

  async move(point: string, to: Friend) {
    await (point === 'pass' ? this.button('Pass') : this.point(point)).press('Enter');
    await expect(this.status).toContainText('Share the link with your friend.');
    await this.send(to);
    await expect(to.status).toContainText(point === 'pass' ? 'passes' : `plays ${point}`);
  }
}

async function twoFriends(page: Page, browser: Browser) {
  const friends = [new Friend(page), new Friend(await browser.newPage())];
  for (const friend of friends) {
    await friend.open();
    await storeValue(friend.page, 'settings', { warnBeforePass: false });
    await friend.page.reload();
  }
  await friends[0].newGame({
    opponent: 'A friend, by links',
    more: { Width: '5', Height: '5', Komi: '0.5' },
  });
  await expect(friends[0].status).toContainText('You are Black, against your friend.');
  return friends;
}

test('two profiles finish a game by links alone, and agree on its dead stones', async ({ page, browser }) => {
  const [black, white] = await twoFriends(page, browser);
  const moves = 'C3 D3 C2 D2 C4 D4 C1 D1 C5 D5 A3 A1 B3 E3 pass'.split(' ');
  for (const [index, point] of moves.entries())
    await (index % 2 ? white.move(point, black) : black.move(point, white));
  await black.point('E5').press('Enter');
  await expect(black.status).toContainText('Wait for your turn.');
  await white.point('E5').press('s');
  await expect(white.status).toHaveText('Black has captured 0, and White 0. White to play.');
  await white.button('Pass').press('Enter');
  await expect(white.point('A1')).toHaveAccessibleName(/dead/);

  await white.point('A1').press('Enter');
  await white.button('Mark it alive').press('Enter');
  await white.button('Accept the count').press('Enter');
  await white.send(black);
  await expect(black.status).toContainText(/has changed which stones are dead.*accepts this count/);
  await expect(black.point('A1')).not.toHaveAccessibleName(/dead/);
  await black.point('A1').press('Enter');
  await black.button('Mark it dead').press('Enter');
  await black.button('Accept the count').press('Enter');
  await black.send(white);
  await expect(white.status).toContainText('Your friend has changed which stones are dead.');
  await white.button('Accept the count').press('Enter');
  await openGames(white.page);
  await white.button('Back to the board').press('Enter');
  await white.send(black);
  for (const friend of [black, white]) {
    await expect(friend.page.getByText('Game over')).toBeVisible();
    await expect(friend.status).toContainText('Black wins by 4.5 points.');
    await openGames(friend.page);
    await expect(rows(friend.page)).toHaveText([/Black won by 4.5 points/]);
  }
  await white.page.close();
});

test('a friend who refuses the first count is said to have done so', async ({ page, browser }) => {
  const [black, white] = await twoFriends(page, browser);
  await black.move('C3', white);
  await white.move('pass', black);
  await black.button('Pass').press('Enter');
  await black.button('Disagree and play on').press('Enter');
  await black.send(white);
  await expect(white.status).toContainText('Your friend disagrees with the count');
  await white.page.close();
});

test('an old link, one’s own link and a changed history are told apart, and lose nothing', async ({
  page,
  browser,
}) => {
  const [black, white] = await twoFriends(page, browser);
  await black.move('C3', white);
  const first = black.sent;
  await page.goto(first);
  await expect(black.status).toContainText('That is your own link');
  await white.point('D3').press('Enter');
  await white.page.goto(first);
  await expect(white.status).toContainText('That link has nothing new.');

  await black.button('Undo').press('Enter');
  await black.point('B2').press('Enter');
  await black.send(white);
  await expect(white.page.getByRole('alert')).toContainText('from the very start');
  await expectAccessible(white.page);
  await white.button('Keep to my copy').press('Enter');
  await expect(white.point('D3')).toHaveAccessibleName(/white/);
  await white.page.goto(black.sent);
  await white.button('Go on from the link, and keep both').press('Enter');
  await expect(white.point('B2')).toHaveAccessibleName(/black/);
  await openGames(white.page);
  await expect(rows(white.page)).toHaveCount(2);
  await white.page.close();
});
