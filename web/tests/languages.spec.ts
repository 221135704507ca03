import { LESSONS } from '../../tests/support/course';
import { TRANSLATED } from '../languages';
import { faultIn } from '../placeholders';
import { expect, expectAccessible, test } from './support/fixtures';
import { clippedTexts, readLanguage, shownTexts } from './support/languages';
import { firstLoadBytes } from './support/loading';
import { visitUntilSaved } from './support/offline';
import { BLUNDER_GAME, expectFitsWidth } from './support/records';
import { storeValue } from './support/stores';

/** As a browser asks for each, and how it words the result of the game below. */
const LANGUAGES = {
  'zh-Hans': { locale: 'zh-CN', result: /黑胜 ?6 ?目半/ },
  ja: { locale: 'ja-JP', result: /黒の? ?6 ?目半勝ち/ },
  ko: { locale: 'ko-KR', result: /흑이 6집 반 이겼어요/ },
  es: { locale: 'es-MX', result: /6,5 puntos/ },
  fr: { locale: 'fr-CA', result: /6,5\spoints/ },
  de: { locale: 'de-AT', result: /6,5 Punkte/ },
};

const SETTLED = `${'.X.XO.O\nXXXXOOO\n'.repeat(3)}.X.XO.O`;

test('a missing message or a wrong placeholder is a fault', () => {
  const english =
    '{colour, select, black {Black takes {n, plural, one {# stone} other {# stones}}} other {No}}';
  const faultOf = (translation: string) => faultIn(translation, english);
  expect(faultOf('{colour, select, black {黑提{n}子} other {不}}')).toBeUndefined();
  expect(faultOf(' ')).toBe('it is not translated');
  expect(faultOf('{colour, select, black {黑提子} other {不}}')).toBe('{n} is not shown');
  expect(faultOf('{colour, select, black {黑提{n}{m}子} other {不}}')).toBe('the English has no {m}');
  expect(faultOf('{colour, select, noir {{n}} other {non}}')).toContain('has the case');
  expect(faultOf('{colour, select, black {{n}} other {non}')).toContain('not an ICU message');
  expect(faultOf("{colour, select, black {l'{n}'} other {non}}")).toBe('{n} is not shown');
});

test('the checks see English, and text that is cut off', async ({ game, page }) => {
  await game.open();
  expect(Object.keys(LANGUAGES).toSorted()).toEqual(TRANSLATED.toSorted());
  for (const tag of TRANSLATED)
    expect((await readLanguage(tag)).inEnglish(await shownTexts(page)), tag).toContain('New game');
  await game.button('New game').evaluate(({ style }) => {
    Object.assign(style, { maxWidth: '40px', minWidth: '0', whiteSpace: 'nowrap' });
  });
  expect(await clippedTexts(page)).toEqual(['New game']);
});

for (const [tag, { locale, result }] of Object.entries(LANGUAGES)) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 560 } });

    test('a lesson, a problem, a game to its count and a review show no English and clip nothing', async ({
      page,
      game,
      site,
    }, { outputDir }) => {
      const { say, inEnglish } = await readLanguage(tag);
      const press = (english: string) => game.button(say(english)).click();
      const point = (name: string) => page.locator(`[role=gridcell][aria-label^="${name}"]`).first();
      const check = async (place: string, sign: string) => {
        await expect(page.locator(sign).first(), place).toBeVisible({ timeout: 120_000 });
        expect.soft(inEnglish(await shownTexts(page)), place).toEqual([]);
        expect.soft(await clippedTexts(page), place).toEqual([]);
        await expectFitsWidth(page);
        if (process.env.PONNUKI_SCREENSHOTS)
          await page.screenshot({ path: `${outputDir}/../${tag}/${place}.png`, animations: 'disabled' });
      };

      expect(await firstLoadBytes(page, site)).toBeLessThan(180_000);
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await check('first screen', '.introduction');
      await expect(game.button(say('Hint'))).toBeInViewport({ ratio: 1 });
      const manifest = await page.request.get(await page.locator('link[rel=manifest]').getAttribute('href'));
      expect(await manifest.json()).toMatchObject({ lang: tag, short_name: say('Ponnuki', 'installed app') });

      const { boards } = LESSONS.find(({ id }) => id === 'stones');
      await page.goto('#/learn/stones');
      for (const [index, name] of ['B2', 'C3', 'A1'].entries()) {
        await expect(page.locator('.exercise.open .task')).toHaveText(say(boards[index].say.message));
        await check(`lesson ${index + 1}`, '.task');
        await point(name).press('Enter');
        await expect(game.status).toContainText(say(boards[index].done.message));
        await check(`lesson ${index + 1} done`, '.task');
        if (index < 2) await game.button(say('Next')).press('Enter');
      }

      await page.goto('#/problems');
      await check('problem', '.problem-heading');
      await expect(game.button(say('Skip'))).toBeInViewport({ ratio: 1 });
      const advice = new RegExp(say('Try {point}.').replace('{point}', '([A-T]\\d+)'));
      await expect(async () => {
        const [, hinted] = advice.exec(await game.status.innerText()) ?? [];
        await (hinted ? point(hinted).press('Enter') : page.getByRole('gridcell').first().press('h'));
        await expect(game.status).toContainText(say('Solved!'), { timeout: 500 });
      }).toPass({ intervals: [0] });
      await check('problem solved', '.problem-heading');

      await storeValue(page, 'settings', { warnBeforePass: false });
      await game.restoreDiagram(SETTLED, { komi: 0.5 });
      await check('game', '[role=grid]');
      await point('A1').press('t');
      await page.keyboard.type(
        `${say('last, last move', 'typed words, separated by commas').split(/[,，、]/)[0]}\n`,
      );
      await expect(game.status).toHaveText(say('Nobody has moved yet.'));
      const [pass] = say('pass', 'typed words, separated by commas').split(/[,，、]/);
      await page.keyboard.type(`${pass}\n`);
      await expect(game.status).not.toHaveText(say('Nobody has moved yet.'));
      await press('Pass');
      await expect(game.status).toContainText(result);
      await check('count', '.owned');
      await press('Accept the count');
      await check('result', '.board-panel > h2');

      await page.goto('#/games');
      await page
        .locator('input[type=file]')
        .first()
        .setInputFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from(BLUNDER_GAME) });
      await check('review', '.moment');
      await page.locator('.analysis > .primary').click();
      await check('moment', '.moment-screen');

      for (const [route, sign] of Object.entries({
        games: '.game-row',
        learn: '.path',
        levels: '.level-card',
        'guide/ko': '.topic',
        'problems/all': '.theme-card',
        'problems/set': '.set-choices',
        board: '[role=grid]',
        players: '.name-form',
      })) {
        await page.goto(`#/${route}`);
        await check(route.replace('/', ' '), sign);
      }
    });
  });
}

test('the menu names each language in itself, and the choice outlasts a reload', async ({ game, page }) => {
  await game.open();
  await game.play('E5');
  await page.getByRole('link', { name: 'Language' }).click();
  await expect(page.locator('.languages button')).toHaveText([
    'English',
    'Deutsch',
    'Español',
    'Français',
    '日本語',
    '한국어',
    '简体中文',
  ]);
  await expect(page.getByText('machine-made')).toBeVisible();
  await expectAccessible(page);
  const { say, inEnglish } = await readLanguage('ja');
  await game.button('日本語').click();
  await page.getByRole('link', { name: say('Done', 'leaves this screen') }).click();
  await expect(game.button(say('New game'))).toBeVisible();
  expect(inEnglish(await shownTexts(page))).toEqual([]);
  await page.reload();
  await expect(game.button(say('New game'))).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
});

test('a language that does not arrive changes nothing, and says so', async ({ game, page }) => {
  await page.goto('./#/language');
  await expect(game.button('Deutsch')).toBeVisible();
  await page.route('**/assets/**', (route) => route.abort());
  await game.button('Deutsch').click();
  await expect(page.getByRole('alert')).toContainText('That language did not load.');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('a language that arrives after another was chosen is not taken up', async ({ game, page }) => {
  await page.goto('./#/language');
  const arrival = Promise.withResolvers<void>();
  await page.route('**/assets/ja-*', (route) => arrival.promise.then(() => route.continue()));
  await game.button('日本語').press('Enter');
  await game.button('Deutsch').press('Enter');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  arrival.resolve();
  await page.waitForTimeout(1000);
  await page.reload();
  await expect(game.button('Deutsch')).toHaveAttribute('aria-pressed', 'true');
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a language that was never used can be chosen', async ({ game, page, context, site }) => {
    await visitUntilSaved(page, site);
    await context.setOffline(true);
    await page.goto('#/language');
    await page.reload();
    await game.button('한국어').click();
    await page.goto('#/learn/stones');
    const { say } = await readLanguage('ko');
    await expect(page.getByRole('heading', { name: say('Your first stone') })).toBeVisible();
  });
});
