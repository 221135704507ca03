import { i18n, type Messages } from '@lingui/core';

type LoadCatalogue = () => Promise<Messages>;

const CATALOGUES = import.meta.glob<Messages>('../../../locales/*.po', { import: 'messages' });

function catalogueOf(language: string): LoadCatalogue | undefined {
  return CATALOGUES[`../../../locales/${language}.po`];
}

/**
 * Takes the first of the browser's languages that has a catalogue. English needs none: it stands in the
 * code, so that each screen's words load with that screen. No message may be shown before this is done.
 */
export async function startLanguage(): Promise<void> {
  i18n.loadAndActivate({ locale: 'en', messages: {} });
  const locale = navigator.languages
    .flatMap((tag: string): string[] => [tag, tag.replace(/-.*/, '')])
    .find((tag: string): boolean => tag === 'en' || catalogueOf(tag) !== undefined);
  const load = locale === undefined ? undefined : catalogueOf(locale);
  if (locale && load) i18n.loadAndActivate({ locale, messages: await load() });
  document.documentElement.lang = i18n.locale;
}
