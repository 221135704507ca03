import type { ComponentType } from 'preact';

/** `#/games` is the list, `#/games/practice` the practice list, and `#/games/ID` a review. */
export async function gamesRoute([id]: string[]): Promise<ComponentType> {
  if (id === undefined) return (await import('./games-page')).gamesPage();
  if (id === 'practice') return (await import('../coach/practice-page')).practicePage();
  return (await import('../review/review-page')).reviewPage(id);
}
