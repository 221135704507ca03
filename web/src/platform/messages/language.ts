// English needs no catalogue: it stands in the code. Each other language comes in two parts (web/catalogues.ts).

import { i18n, type Messages } from '@lingui/core';
import { signal } from '@preact/signals';

type Parts = Record<string, () => Promise<Messages>>;

const FIRST: Parts = import.meta.glob<Messages>('./*.po', {
  base: '../../../locales',
  query: '?first',
  import: 'messages',
});
const REST: Parts = import.meta.glob<Messages>('./*.po', {
  base: '../../../locales',
  query: '?rest',
  import: 'messages',
});

/** Only a browser that asks for exactly this gets it. */
export const PSEUDO_LOCALE = 'en-XA';
export const LANGUAGES = ['en', ...Object.keys(FIRST).map((file: string): string => file.slice(2, -3))];

/** The tag of the language in use. */
export const language = signal('en');
i18n.loadAndActivate({ locale: 'en', messages: {} });

let wanted = 'en';
let wantsRest = false;

/** The first of the browser's languages that we have, or else one that differs only in script or region. */
function browsersLanguage(): string {
  const base = (tag: string): string => tag.replace(/-.*/, '');
  for (const asked of navigator.languages) {
    const found = LANGUAGES.includes(asked)
      ? asked
      : LANGUAGES.find((tag: string): boolean => base(tag) === base(asked));
    if (found) return found;
  }
  return 'en';
}

async function load(parts: Parts, locale: string): Promise<void> {
  i18n.load(locale, (await parts[`./${locale}.po`]?.()) ?? {});
}

/** An unknown or empty tag is the browser's language. False if its words do not arrive: nothing has then changed. */
export async function speak(tag: string): Promise<boolean> {
  const locale = LANGUAGES.includes(tag) ? tag : browsersLanguage();
  wanted = locale;
  try {
    await Promise.all([load(FIRST, locale), wantsRest && load(REST, locale)]);
  } catch {
    return false;
  }
  if (wanted !== locale) return true;
  i18n.activate(locale);
  document.documentElement.lang = locale;
  const manifest = locale.startsWith('en') ? 'manifest' : `manifest-${locale}`;
  document.querySelector('link[rel=manifest]')?.setAttribute('href', `./${manifest}.webmanifest`);
  language.value = locale;
  return true;
}

/** Those of all but the first screen. Should they not arrive, they are shown in English. */
export function loadLaterWords(): Promise<void> {
  wantsRest = true;
  return load(REST, language.peek()).catch((): void => {});
}

/** For code that the first screen imports when it needs it. */
export async function withWords<T>(code: Promise<T>): Promise<T> {
  return (await Promise.all([code, loadLaterWords()]))[0];
}
