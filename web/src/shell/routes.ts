import type { ComponentType } from 'preact';
import { playPage } from '../play/play-page';
import { gamesRoute } from '../records/route';
import { helpText } from '../text/help';
import { shellText } from '../text/shell';

/** Gets what a screen needs ready, given the rest of the address: `['3']` for `#/levels/3`. */
export type PageLoader = (rest: string[]) => Promise<ComponentType>;

export interface Route {
  /** The first part of the address. */
  name: string;
  /** Its name in the navigation bar, if it is there. */
  label?: string;
  load: PageLoader;
}

/** Every screen but the first loads lazily: `async (rest) => (await import('../x/x-page')).xPage(rest)`. */
export const ROUTES: readonly Route[] = [
  { name: 'play', label: shellText.play, load: playPage },
  {
    name: 'levels',
    label: shellText.levels,
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../campaign/levels-page')).levelsPage(rest),
  },
  {
    name: 'guide',
    label: shellText.guide,
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../guide/guide-page')).guidePage(rest),
  },
  { name: 'games', label: helpText.games, load: gamesRoute },
  {
    name: 'offline',
    load: async (): Promise<ComponentType> => (await import('../offline/offline-page')).offlinePage(),
  },
  {
    name: 'about',
    load: async (): Promise<ComponentType> => (await import('./about')).About,
  },
];
