const UNSAVED = 'You can play on, but the game will be lost when you leave this page.';

export const storageText = {
  blocked: `This browser is not letting Ponnuki store anything. ${UNSAVED}`,
  full: `This device’s storage is full. ${UNSAVED}`,
  newerDatabase: `A newer version of Ponnuki keeps your games now: reload to get it. ${UNSAVED}`,
  otherTab: 'This game was also played in another tab. Both versions are kept in your games.',
  items: {
    games: (): string => 'A stored game',
    trees: (): string => 'A stored record',
    reviews: (): string => 'A stored review',
    puzzles: (): string => 'A moment in the practice list',
    values: (key: string): string => `The stored “${key}” data`,
  },
  setAside: (item: string, reason: string): string => {
    const fault = reason === 'damaged' ? 'is damaged' : `is damaged (${reason})`;
    return `${item} ${reason === 'newer' ? 'comes from a newer version of Ponnuki' : fault}. It has been set aside and kept.`;
  },
};
