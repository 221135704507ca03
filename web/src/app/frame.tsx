import './frame.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { learnHostsChoice } from '../features/premium/stored-premium';
import { saveSite } from '../platform/browser/service-worker';
import { findPlayer, playerHere, roster } from '../platform/storage/roster';
import { GLOBE_ICON } from '../ui/icons/game-icons';
import { Icon } from '../ui/icons/icon';
import { dismissNotice, type Notice, notices } from '../ui/notices/notices';
import { screen } from './router';
import { ROUTES, type Route } from './routes';

/** The shape that the game is named for: four stones round the one that they have captured. */
function Emblem(): VNode {
  return (
    <svg class="emblem" viewBox="-16 -16 32 32" aria-hidden="true">
      <circle cy="-10" r="5.5" />
      <circle cx="-10" r="5.5" />
      <circle cx="10" r="5.5" />
      <circle cy="10" r="5.5" />
      <circle class="emblem-heart" r="2.2" />
    </svg>
  );
}

function Notices(): VNode {
  return (
    <>
      {Object.entries(notices.value).map(
        ([topic, { words, link }]: [string, Notice]): VNode => (
          <div key={topic} class="card urgent notice">
            <p role="alert">
              {words} {link && <a href={link.href}>{link.label}</a>}
            </p>
            <button type="button" onClick={(): void => dismissNotice(topic)}>
              {t`Close`}
            </button>
          </div>
        ),
      )}
    </>
  );
}

export function Frame(): VNode | null {
  const shown = screen.value;
  const main = useRef<HTMLElement>(null);
  const isFirst = useRef(true);

  // A new screen starts at its top, for the eye and for the keyboard.
  useLayoutEffect((): void => {
    if (!shown) return;
    if (!isFirst.current) {
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    }
    isFirst.current = false;
  }, [shown]);

  // Only once a screen is up, so that what the next visit needs never delays this one.
  const isUp = shown !== null;
  useEffect((): void => {
    if (isUp) void Promise.all([saveSite(), learnHostsChoice()]);
  }, [isUp]);

  if (!shown) return null;
  const player = roster.value.length > 1 ? findPlayer(playerHere()) : undefined;
  return (
    <>
      <header class="masthead">
        <h1>
          <Emblem />
          {player ? (
            <a href="#/players" aria-label={t`${{ name: player.name }}: change player`}>
              <bdi>{player.name}</bdi>
            </a>
          ) : (
            <span>{t`Ponnuki`}</span>
          )}
        </h1>
        <nav>
          {ROUTES.filter((route: Route): boolean => route.label !== undefined && !route.under).map(
            (route: Route): VNode => (
              <a
                key={route.name}
                href={`#/${route.name}`}
                aria-current={route === shown.route ? 'page' : route.name === shown.route?.under || undefined}
              >
                {route.label?.()}
              </a>
            ),
          )}
        </nav>
      </header>
      <main ref={main} tabIndex={-1} class={Object.keys(notices.value).length > 0 ? 'has-notice' : undefined}>
        <Notices />
        <shown.Page key={shown.address} />
      </main>
      <footer class="colophon">
        <a href="#/language">
          <Icon path={GLOBE_ICON} /> {t`Language`}
        </a>
        <a href="#/offline">{t`Play offline`}</a>
        <a href="#/about">{t`About and credits`}</a>
      </footer>
    </>
  );
}
