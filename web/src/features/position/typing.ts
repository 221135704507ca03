// What is typed at a board, in any of our languages.

import { t } from '@lingui/core/macro';

export type Order = 'pass' | 'lastMove' | 'atari' | 'score';

/** What a Korean or Japanese keyboard gives for a lone letter while it is not in its Latin mode. */
const OTHER_KEYS = 'ㅂㅈㄷㄱㅅㅛㅕㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡあうえお';
const LATIN_KEYS = 'QWERTYUOPASDFGHJKLZXCVBNMAUEO';

/** Makes "d5", "D 5" and a full-width "Ｄ５" the same, and likewise "dernière" and "derniere". */
export function plain(typed: string): string {
  return typed
    .replace(
      /^\s*(.)(?=\s*\p{N})/u,
      (key: string): string => LATIN_KEYS[OTHER_KEYS.indexOf(key.trim())] ?? key,
    )
    .normalize('NFKD')
    .replace(/[\s\p{P}\p{M}]/gu, '')
    .toUpperCase();
}

export function isQuestion(typed: string): boolean {
  return /[?？]/.test(typed);
}

/** The first of each is the one that the page suggests. */
export function orderWords(order: Order): string[] {
  const lists: Record<Order, string> = {
    pass: t({ message: 'pass', context: 'typed words, separated by commas' }),
    lastMove: t({ message: 'last, last move', context: 'typed words, separated by commas' }),
    atari: t({ message: 'atari, groups in atari', context: 'typed words, separated by commas' }),
    score: t({ message: 'score, estimate', context: 'typed words, separated by commas' }),
  };
  return lists[order].split(/\s*[,，、]\s*/);
}

export function orderOf(typed: string): Order | undefined {
  // Players of every language know this word from servers.
  if (plain(typed) === 'PASS') return 'pass';
  return (['pass', 'lastMove', 'atari', 'score'] as const).find((order: Order): boolean =>
    orderWords(order).map(plain).includes(plain(typed)),
  );
}
