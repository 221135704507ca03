const UNSAVED = 'You can play on, but the game will be lost when you leave this page.';

export const storageText = {
  blocked: `This browser is not letting Ponnuki store anything. ${UNSAVED}`,
  full: `This device’s storage is full. ${UNSAVED}`,
  newerDatabase: `A newer version of Ponnuki keeps your games now: reload to get it. ${UNSAVED}`,
  otherTab: 'This game was also played in another tab. Both versions are kept in your games.',
  newerGame: 'A stored game comes from a newer version of Ponnuki. It has been set aside and kept.',
  damagedGame: (detail: string): string =>
    `A stored game is damaged (${detail}). It has been set aside and kept.`,
  newerValue: (key: string): string =>
    `The stored “${key}” data comes from a newer version of Ponnuki. It has been set aside and kept.`,
  damagedValue: (key: string): string =>
    `The stored “${key}” data is damaged. It has been set aside and kept.`,
};
