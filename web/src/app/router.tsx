import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { facts } from '../platform/messages/formats';
import { language, loadLaterWords } from '../platform/messages/language';
import { deadEnd } from '../ui/layout/dead-end';
import { ROUTES, type Route } from './routes';

export interface Screen {
  address: string;
  route: Route | undefined;
  Page: ComponentType;
}

export const screen = signal<Screen | null>(null);

function nowhere(words: string): ComponentType {
  return deadEnd(words, { href: '#/play', label: t`Back to the board` });
}

let cameFrom: string | undefined;

async function open(route: Route, rest: string[]): Promise<ComponentType> {
  // A screen may put things into words while it gets ready.
  if (route.name !== 'play') await loadLaterWords();
  return route.load(rest, cameFrom);
}

async function follow({ oldURL }: Partial<HashChangeEvent>): Promise<void> {
  const address = location.hash;
  // A chat program may break a link anywhere.
  const [name = 'play', ...rest] = address
    .slice(1)
    .replace(/%(20|0A|0D)/gi, '')
    .split('/')
    .filter(Boolean);
  const route = ROUTES.find((candidate: Route): boolean => candidate.name === name);
  if (oldURL && route !== screen.peek()?.route) cameFrom = new URL(oldURL).hash || '#/play';
  const Page = route
    ? await open(route, rest).catch(
        (error: unknown): ComponentType =>
          nowhere(
            t`This page did not load. Check your connection, then reload. (${{ cause: String(error) }})`,
          ),
      )
    : nowhere(t`There is no such page.`);
  if (location.hash !== address) return;
  document.title = facts(route?.label?.(), t`Ponnuki`);
  screen.value = { address, route, Page };
}

export function startRouter(): void {
  addEventListener('hashchange', follow);
  // At once, and again in each new language.
  language.subscribe((): void => void follow({}));
}
