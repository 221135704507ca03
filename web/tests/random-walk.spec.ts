import { chance } from './support/chance';
import { expect, test } from './support/fixtures';

const STEPS = Number(process.env.PONNUKI_WALK_STEPS ?? 250);
const SEED = Number(process.env.PONNUKI_WALK_SEED ?? 1);

/** Uses one control, chosen by `roll`, as a restless player would. Says which. */
function poke({ kind, roll }) {
  const selector = {
    point: '[role=gridcell]',
    // What follows reads the screen in English.
    link: 'a[href^="#"]:not([href="#/language"])',
    control: 'button, summary, select, input[type=radio], input[type=checkbox]',
  }[kind];
  const usable = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const element = usable[roll % usable.length];
  element?.focus();
  window.hasHadFocus ||= element === document.activeElement;
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = (roll >> 8) % element.length;
    element.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    element?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
  }
  return element?.getAttribute('aria-label') ?? element?.textContent?.slice(0, 40) ?? '';
}

/** What is wrong with the screen, whatever led to it. */
function impossibilities() {
  const found = [];
  const text = document.body.textContent;
  if (!document.querySelector('main')?.childElementCount) found.push('an empty screen');
  found.push(...(text.match(/undefined|NaN|\[object|\bnull\b|is damaged|stopped working|went wrong/g) ?? []));
  if (window.hasHadFocus && document.activeElement === document.body) found.push('the focus is lost');
  if (document.documentElement.scrollWidth > innerWidth) found.push('sideways scrolling');
  for (const grid of document.querySelectorAll('[role=grid]')) {
    const names = [...grid.children].map((row) =>
      [...row.children].map((cell) => cell.ariaLabel.split(', ')),
    );
    if (names.flat().filter((parts) => parts.includes('last move')).length > 1) found.push('two last moves');
    const seen = new Set();
    const breathes = (x, y, colour) => {
      const [name, content] = names[y]?.[x] ?? [];
      if (content !== colour || seen.has(name)) return content === 'empty';
      seen.add(name);
      const sides = [
        breathes(x - 1, y, colour),
        breathes(x + 1, y, colour),
        breathes(x, y - 1, colour),
        breathes(x, y + 1, colour),
      ];
      return sides.includes(true);
    };
    names.forEach((row, y) => {
      row.forEach(([name, content], x) => {
        if (content !== 'empty' && !seen.has(name) && !breathes(x, y, content))
          found.push(`${name} has no liberty`);
      });
    });
  }
  return found;
}

test('a random walk through the interface meets no error and no impossible state', async ({ game, page }) => {
  test.setTimeout(120_000 + STEPS * 1000);
  const random = chance(SEED);
  page.on('filechooser', () => {});
  await page.setViewportSize({ width: 360, height: 700 });
  await game.open();
  const trail: string[] = [];
  for (let step = 0; step < STEPS; step++) {
    const roll = random(100);
    if (roll < 2) await page.reload();
    else if (roll < 5) await page.evaluate("location.hash = '#/play'");
    else
      trail.push(
        await page.evaluate(poke, {
          kind: roll < 11 ? 'link' : roll < 55 ? 'point' : 'control',
          roll: random(1e9),
        }),
      );
    await page.getByRole('main').waitFor();
    if (random(5) === 0) await page.waitForTimeout(random(400));
    expect(await page.evaluate(impossibilities), `after ${trail.slice(-12).join(' > ')}`).toEqual([]);
  }
});
