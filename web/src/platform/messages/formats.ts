// Values that go into messages, written as the language in use writes them.

import { i18n } from '@lingui/core';

/** "A1, B2, C3". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(i18n.locale, { style: 'narrow' }).format(items);
}

export function numberOf(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(i18n.locale, options);
}

/** Whole sentences, one after another. Any that is empty or false is left out. */
export function sentences(...all: readonly (string | false | null | undefined)[]): string {
  // Chinese and Japanese stops carry their own space.
  return all
    .filter(Boolean)
    .join(' ')
    .replace(/([。！？：]) /g, '$1');
}

/** Labels that each stand alone, as in "9×9 · 60 moves". */
export function facts(...all: readonly (string | false | null | undefined)[]): string {
  return all.filter(Boolean).join(' · ');
}

/** "9 March". */
export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString(i18n.locale, { day: 'numeric', month: 'long' });
}
