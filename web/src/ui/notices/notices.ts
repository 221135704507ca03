import { signal } from '@preact/signals';

export interface Notice {
  words: string;
  link?: { href: string; label: string };
}

/** Troubles that concern every screen, one for each topic. */
export const notices = signal<Readonly<Record<string, Notice>>>({});

/** What the player has closed, so that a failure which repeats at every move is told once. */
const closed = new Map<string, string>();

export function showNotice(topic: string, words: string, link?: Notice['link']): void {
  if (closed.get(topic) !== words) notices.value = { ...notices.peek(), [topic]: { words, link } };
}

/** The trouble is over. */
export function dismissNotice(topic: string): void {
  closed.delete(topic);
  const { [topic]: shown, ...others } = notices.peek();
  if (shown !== undefined) notices.value = others;
}

export function closeNotice(topic: string): void {
  const words = notices.peek()[topic]?.words;
  dismissNotice(topic);
  if (words !== undefined) closed.set(topic, words);
}
