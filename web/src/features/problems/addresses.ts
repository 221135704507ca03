// Where other screens may send the player. screens/problems/problems-page.tsx reads these.

/** Sets whatever is due, or else a new problem that suits the player. */
export const NEXT_PROBLEM = '#/problems';
export const ALL_PROBLEMS = '#/problems/all';
export const DAILY_PROBLEM = '#/problems/daily';

/** Sets one problem of that theme after another. The names are those of docs/problems.md. */
export function themeAddress(theme: string): string {
  return `#/problems/theme/${theme}`;
}

/** Without a number, the first problem that has not been tried. */
export function bookAddress(id: string, number?: number): string {
  return number === undefined ? `#/problems/book/${id}` : `#/problems/book/${id}/${number}`;
}

export const NEW_SET = '#/problems/set';

/** Where a book is shared or printed. */
export function handoutAddress(id: string): string {
  return `#/problems/handout/${id}`;
}
