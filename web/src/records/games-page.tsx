import './games.css';
import { type Signal, signal, useSignal } from '@preact/signals';
import type { ComponentType, TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { BackupPanel } from '../backup/backup-panel';
import { type Puzzle, readPuzzles } from '../coach/puzzles';
import { Announcer, Status } from '../shell/announcer';
import { Button } from '../shell/controls';
import { tryStorage } from '../storage/database';
import { practiceText } from '../text/coach';
import { recordsText } from '../text/records';
import { type Entry, readEntries } from './entries';
import { GameRow } from './game-row';
import { OpenPanel } from './open-panel';
import { reopenUntouched } from './resuming';

/** Thumbnails are the cost of a long list, so they are drawn this many at a time. */
const PAGE = 24;

interface Shelf {
  entries: Entry[];
  puzzles: Puzzle[];
}

async function readShelf(): Promise<Shelf> {
  const [entries = [], puzzles = []] = await Promise.all([tryStorage(readEntries), tryStorage(readPuzzles)]);
  return { entries, puzzles };
}

function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return entries;
  return entries.filter(({ black, white, title, date }: Entry): boolean => {
    const text = `${black} ${white} ${title} ${date}`.toLowerCase();
    return words.every((word: string): boolean => text.includes(word));
  });
}

function GameList({ entries, announcer }: { entries: readonly Entry[]; announcer: Announcer }): VNode {
  const query = useSignal('');
  const shown = useSignal(PAGE);
  const list = useRef<HTMLUListElement>(null);
  const searchId = useId();
  const found = search(entries, query.value);

  // The keyboard goes on from the first of the new lines.
  useLayoutEffect((): void => {
    if (shown.value > PAGE)
      list.current?.children[shown.value - PAGE]?.querySelector<HTMLElement>('a, button')?.focus();
  }, [shown.value]);

  function onSearch(event: TargetedEvent<HTMLInputElement>): void {
    query.value = event.currentTarget.value;
    shown.value = PAGE;
    announcer.say(recordsText.count(search(entries, query.value).length));
  }

  if (entries.length === 0) {
    return (
      <div class="card nothing-yet">
        <p>{recordsText.empty}</p>
        <a href="#/play">{recordsText.playOne}</a>
      </div>
    );
  }
  return (
    <div class="stack">
      {entries.length > PAGE && (
        <div class="field">
          <label for={searchId}>{recordsText.search(entries.length)}</label>
          <input id={searchId} type="text" value={query.value} onInput={onSearch} />
        </div>
      )}
      <ul ref={list} class="game-list">
        {found.slice(0, shown.value).map(
          (entry: Entry): VNode => (
            <GameRow key={entry.id} entry={entry} announcer={announcer} />
          ),
        )}
      </ul>
      {found.length > shown.value && (
        <Button
          onClick={(): void => {
            shown.value += PAGE;
          }}
        >
          {recordsText.showMore}
        </Button>
      )}
    </div>
  );
}

function Games({ shelf }: { shelf: Signal<Shelf> }): VNode {
  const announcer = useMemo((): Announcer => new Announcer(), []);
  const { entries, puzzles } = shelf.value;
  const refresh = async (): Promise<void> => {
    shelf.value = await readShelf();
  };
  return (
    <div class="games">
      <header>
        <h2>{recordsText.heading}</h2>
        <Status announcer={announcer} />
      </header>
      <div class="games-tools stack">
        {puzzles.length > 0 && (
          <a class="card practice-link" href="#/games/practice">
            <strong>{practiceText.heading}</strong>
            <span class="faint">{practiceText.waiting(puzzles.length)}</span>
          </a>
        )}
        <OpenPanel announcer={announcer} onAdded={refresh} />
        <BackupPanel
          announcer={announcer}
          onRestored={(): Promise<void> => reopenUntouched().then(refresh)}
        />
      </div>
      <GameList entries={entries} announcer={announcer} />
    </div>
  );
}

export async function gamesPage(): Promise<ComponentType> {
  const shelf = signal(await readShelf());
  return (): VNode => <Games shelf={shelf} />;
}
