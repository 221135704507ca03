import type { Page } from '@playwright/test';
import { readCatalog } from '../../catalogues';

const WORD = /\p{Script=Latin}{2,}/gu;

function wordsOf(texts: string[]) {
  return new Set(texts.join(' ').toLowerCase().match(WORD));
}

/** A message as it is shown, without its placeholders and the names of their cases. */
function prose(message: string) {
  return message.replace(/\{\w+\}|\{\w+, \w+,|=?\w+ (?=\{[^}]*[\s#.][^}]*\})|\bother \{/g, ' ');
}

/** One catalogue, for a test that finds controls by their English names. */
export async function readLanguage(tag: string) {
  const catalog = await readCatalog();
  const translations = await catalog.read(tag);
  const entries = Object.entries(await catalog.readTemplate()).map(([id, { message, context }]) => ({
    english: message,
    context,
    translation: translations[id].translation,
  }));
  const own = wordsOf(entries.map(({ translation }) => prose(translation)));
  const englishOnly = wordsOf(entries.map(({ english }) => english)).difference(own);
  return {
    say(english: string, context?: string): string {
      return entries.find((entry) => entry.english === english && entry.context === context).translation;
    },
    /** Those with a word that the English has, and that the language never borrows. */
    inEnglish(texts: string[]) {
      return texts.filter((text) => !wordsOf([text]).isDisjointFrom(englishOnly));
    },
  };
}

/** Everything that is shown or read out. */
export function shownTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const spoken = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
    const found = [document.title];
    for (const element of document.querySelectorAll('#app *')) {
      for (const name of spoken) found.push(element.getAttribute(name) ?? '');
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) found.push(node.data);
    }
    return found;
  });
}

/** Texts that run past the screen, out of their button, or under the edge of a box that hides them. */
export function clippedTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const isWithin = (inner: DOMRect, outer: DOMRect) =>
      inner.left >= outer.left - 1 &&
      inner.right <= outer.right + 1 &&
      // A line's box is taller than its letters.
      inner.top + inner.height / 4 >= outer.top &&
      inner.bottom - inner.height / 4 <= outer.bottom;

    function isClipped(text: Text) {
      const range = new Range();
      range.selectNode(text);
      const lines = [...range.getClientRects()];
      let isOutside = lines.some(({ left, right }) => left < -1 || right > innerWidth + 1);
      for (let box = text.parentElement; box.id !== 'app'; box = box.parentElement) {
        const { overflowX, display } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        // It is for screen readers alone, or can be scrolled to.
        if ((overflowX === 'hidden' && edges.width <= 1) || overflowX === 'auto') return false;
        const isControl = box.matches('button, a, label, summary') && display !== 'inline';
        if (overflowX !== 'visible' || isControl) isOutside ||= lines.some((line) => !isWithin(line, edges));
      }
      return isOutside;
    }

    function isCutShort(select: HTMLSelectElement) {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(select);
      pen.font = font;
      const arrow = appearance === 'none' ? 0 : 16;
      const room = select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      return pen.measureText(select.selectedOptions[0]?.label ?? '').width > room - arrow + 1;
    }

    return [...document.querySelectorAll('#app *:not(svg *, option, textarea)')]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) =>
        element instanceof HTMLSelectElement && isCutShort(element)
          ? [element.selectedOptions[0].label]
          : [...element.childNodes]
              .filter((node) => node instanceof Text && node.data.trim() && isClipped(node))
              .map((node) => node.textContent),
      );
  });
}
