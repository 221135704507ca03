import './games.css';
import { plural, t } from '@lingui/core/macro';
import { type Signal, signal, useSignal } from '@preact/signals';
import type { ComponentType, TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { readWaiting } from '../../features/practice/stored-puzzles';
import { tryStorage } from '../../platform/storage/database';
import { type Announcer, Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { BackupPanel } from './backup-panel';
import { type Entry, readEntries } from './entries';
import { GameRow } from './game-row';
import { OpenPanel } from './open-panel';
import { reopenUntouched } from './open-sessions';

/** Thumbnails are the cost of a long list, so they are drawn this many at a time. */
const PAGE = 24;

interface Shelf {
  entries: Entry[];
  /** In the practice list. */
  moments: number;
}

async function readShelf(): Promise<Shelf> {
  const [entries = [], waiting] = await Promise.all([tryStorage(readEntries), tryStorage(readWaiting)]);
  return { entries, moments: waiting?.count ?? 0 };
}

function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return entries;
  return entries.filter(({ black, white, title, date }: Entry): boolean => {
    const text = `${black} ${white} ${title} ${date}`.toLowerCase();
    return words.every((word: string): boolean => text.includes(word));
  });
}

interface GameListProps {
  entries: readonly Entry[];
  announcer: Announcer;
  /** A game has been deleted, or brought back. */
  onChanged(): void;
}

function GameList({ entries, announcer, onChanged }: GameListProps): VNode {
  const query = useSignal('');
  const shown = useSignal(PAGE);
  const list = useRef<HTMLUListElement>(null);
  const searchId = useId();
  const all = entries.length;
  const found = search(entries, query.value);

  // The keyboard goes on from the first of the new lines.
  useLayoutEffect((): void => {
    if (shown.value > PAGE)
      list.current?.children[shown.value - PAGE]?.querySelector<HTMLElement>('a, button')?.focus();
  }, [shown.value]);

  function onSearch(event: TargetedEvent<HTMLInputElement>): void {
    query.value = event.currentTarget.value;
    shown.value = PAGE;
    const games = search(entries, query.value).length;
    announcer.say(plural(games, { one: '# game', other: '# games' }));
  }

  if (entries.length === 0) {
    return (
      <div class="card nothing-yet">
        <p>{t`Every game that you play or open is kept here, on this device.`}</p>
        <a href="#/play">{t`Play a game`}</a>
      </div>
    );
  }
  return (
    <div class="stack">
      {entries.length > PAGE && (
        <div class="field">
          <label for={searchId}>
            {plural(all, { one: 'Search # game by name or date', other: 'Search # games by name or date' })}
          </label>
          <input id={searchId} type="text" value={query.value} onInput={onSearch} />
        </div>
      )}
      <ul ref={list} class="game-list">
        {found.slice(0, shown.value).map(
          (entry: Entry): VNode => (
            <GameRow key={entry.id} entry={entry} announcer={announcer} onChanged={onChanged} />
          ),
        )}
      </ul>
      {found.length > shown.value && (
        <Button
          onClick={(): void => {
            shown.value += PAGE;
          }}
        >
          {t`Show more games`}
        </Button>
      )}
    </div>
  );
}

function Games({ shelf }: { shelf: Signal<Shelf> }): VNode {
  const announcer = useAnnouncer();
  const { entries, moments } = shelf.value;
  const refresh = async (): Promise<void> => {
    shelf.value = await readShelf();
  };
  // The entries stay as they are, since a deleted game's line holds its Undo.
  const recount = async (): Promise<void> => {
    const waiting = await tryStorage(readWaiting);
    shelf.value = { ...shelf.peek(), moments: waiting?.count ?? 0 };
  };
  return (
    <div class="games">
      <header>
        <h2>{t`Your games`}</h2>
        <Status announcer={announcer} />
      </header>
      <div class="games-tools stack">
        {moments > 0 && (
          <a class="card practice-link" href="#/games/practice">
            <strong>{t`Practice`}</strong>
            <span class="faint">{t`${plural(moments, { one: '# moment', other: '# moments' })} from your games to solve`}</span>
          </a>
        )}
        <OpenPanel announcer={announcer} onAdded={refresh} />
        <BackupPanel
          announcer={announcer}
          onRestored={(): Promise<void> => reopenUntouched().then(refresh)}
        />
      </div>
      <GameList entries={entries} announcer={announcer} onChanged={recount} />
    </div>
  );
}

export async function gamesPage(): Promise<ComponentType> {
  const shelf = signal(await readShelf());
  return (): VNode => <Games shelf={shelf} />;
}
