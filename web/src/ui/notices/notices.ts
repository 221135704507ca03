import { signal } from '@preact/signals';

export interface Notice {
  words: string;
  link?: { href: string; label: string };
}

/** Troubles that concern every screen, one for each topic. */
export const notices = signal<Readonly<Record<string, Notice>>>({});

export function showNotice(topic: string, words: string, link?: Notice['link']): void {
  notices.value = { ...notices.peek(), [topic]: { words, link } };
}

export function dismissNotice(topic: string): void {
  const { [topic]: shown, ...others } = notices.peek();
  if (shown !== undefined) notices.value = others;
}
