import { t } from '@lingui/core/macro';
import type { ComponentType } from 'preact';
import { playPage } from '../screens/play/play-page';

export interface Route {
  /** The first part of the address. */
  name: string;
  /** Its name in the window's title, and in the navigation bar unless it stands under another. */
  label?(): string;
  /** The route of the navigation bar that leads to it. */
  under?: string;
  /**
   * Gets what the screen needs ready, given the rest of the address: `['3']` for `#/levels/3`. `cameFrom` is the
   * address of the last screen of another route, if there has been one.
   */
  load(rest: string[], cameFrom?: string): Promise<ComponentType>;
}

/** `#/games` is the list, `#/games/practice` the practice list, and `#/games/ID` a review. */
async function loadGames([id, ...rest]: string[]): Promise<ComponentType> {
  if (id === undefined) return (await import('../screens/games/games-page')).gamesPage();
  if (id === 'practice') return (await import('../screens/practice/practice-page')).practicePage(rest);
  return (await import('../screens/study/study-page')).studyPage(id);
}

/** Every screen but the first is loaded when it is first opened. */
export const ROUTES: readonly Route[] = [
  { name: 'play', label: (): string => t`Play`, load: playPage },
  {
    name: 'learn',
    label: (): string => t`Learn`,
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../screens/learn/learn-page')).learnPage(rest),
  },
  {
    name: 'levels',
    label: (): string => t`Levels`,
    under: 'learn',
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../screens/levels/levels-page')).levelsPage(rest),
  },
  {
    name: 'guide',
    label: (): string => t`Guide`,
    under: 'learn',
    load: async (rest: string[], cameFrom?: string): Promise<ComponentType> =>
      (await import('../screens/guide/guide-page')).guidePage(rest, cameFrom),
  },
  {
    name: 'problems',
    label: (): string => t`Problems`,
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../screens/problems/problems-page')).problemsPage(rest),
  },
  { name: 'games', label: (): string => t`Games`, load: loadGames },
  {
    name: 'board',
    label: (): string => t`Study board`,
    under: 'games',
    load: async (): Promise<ComponentType> => (await import('../screens/study/board-page')).boardPage(),
  },
  {
    name: 'progress',
    label: (): string => t`Progress`,
    under: 'games',
    load: async (): Promise<ComponentType> =>
      (await import('../screens/progress/progress-page')).progressPage(),
  },
  {
    name: 'link',
    load: async (rest: string[]): Promise<ComponentType> =>
      (await import('../screens/link/link-page')).linkPage(rest.join('')),
  },
  {
    name: 'friend',
    under: 'play',
    load: async ([id = '']: string[]): Promise<ComponentType> =>
      (await import('../screens/friend/friend-page')).friendPage(id),
  },
  {
    name: 'print',
    under: 'games',
    load: async ([id = '']: string[]): Promise<ComponentType> =>
      (await import('../screens/print/print-page')).printPage(id),
  },
  {
    name: 'players',
    load: async (): Promise<ComponentType> => (await import('../screens/players/players-page')).playersPage(),
  },
  {
    name: 'language',
    load: async (_rest: string[], cameFrom?: string): Promise<ComponentType> =>
      (await import('../screens/language/language-page')).languagePage(cameFrom),
  },
  {
    name: 'offline',
    load: async (): Promise<ComponentType> => (await import('../screens/offline/offline-page')).offlinePage(),
  },
  {
    name: 'about',
    load: async (): Promise<ComponentType> => (await import('../screens/about/about-page')).AboutPage,
  },
];
