import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { facts } from '../platform/messages/formats';
import { ROUTES, type Route } from './routes';

export interface Screen {
  address: string;
  route: Route | undefined;
  Page: ComponentType;
}

export const screen = signal<Screen | null>(null);

function deadEnd(words: string): ComponentType {
  return (): VNode => (
    <div class="prose">
      <p role="alert">{words}</p>
      <a href="#/play">{t`Back to the board`}</a>
    </div>
  );
}

let cameFrom: string | undefined;

async function follow({ oldURL }: Partial<HashChangeEvent>): Promise<void> {
  const address = location.hash;
  const [name = 'play', ...rest] = address.slice(1).split('/').filter(Boolean);
  const route = ROUTES.find((candidate: Route): boolean => candidate.name === name);
  if (oldURL && route !== screen.peek()?.route) cameFrom = new URL(oldURL).hash || '#/play';
  const Page = route
    ? await route
        .load(rest, cameFrom)
        .catch(
          (error: unknown): ComponentType =>
            deadEnd(
              t`This page did not load. Check your connection, then reload. (${{ cause: String(error) }})`,
            ),
        )
    : deadEnd(t`There is no such page.`);
  if (location.hash !== address) return;
  document.title = facts(route?.label?.(), t`Ponnuki`);
  screen.value = { address, route, Page };
}

export function startRouter(): void {
  addEventListener('hashchange', follow);
  void follow({});
}
