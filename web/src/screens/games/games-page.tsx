import './games.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { sizeName } from '../../features/go-words/board';
import { OpenPanel } from '../../features/opening/open-panel';
import type { Entry } from '../../features/records/entries';
import { dayLabel } from '../../features/records/words';
import { BatchPanel } from '../../features/reviews/batch-panel';
import { type Announcer, Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { BackupPanel } from './backup-panel';
import { GameList } from './game-list';
import { GameRow, isReviewable } from './game-row';

/** Thumbnails are the cost of a long list, so they are drawn this many at a time. */
const PAGE = 24;
/** So few are all in view, and need no search. */
const FEW_GAMES = 3;

function search(entries: readonly Entry[], query: string): readonly Entry[] {
  const words = query.toLowerCase().match(/\S+/g);
  if (!words) return entries;
  return entries.filter((entry: Entry): boolean => {
    const { black, white, title, date, width, height } = entry;
    const text =
      `${black} ${white} ${title} ${date} ${dayLabel(date)} ${width}x${height} ${sizeName(entry)}`.toLowerCase();
    return words.every((word: string): boolean => text.includes(word));
  });
}

function Rows({ games, announcer }: { games: GameList; announcer: Announcer }): VNode {
  const entries = games.entries.value;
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
    const matches = search(entries, query.value).length;
    announcer.say(plural(matches, { one: '# game', other: '# games' }));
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
      {entries.length > FEW_GAMES && (
        <div class="field">
          <label for={searchId}>
            {plural(all, { one: 'Search # game by name or date', other: 'Search # games by name or date' })}
          </label>
          <input id={searchId} type="text" value={query.value} onInput={onSearch} />
        </div>
      )}
      {entries.length > 1 && (
        <BatchPanel
          ids={found
            .filter((entry: Entry): boolean => isReviewable(entry) && !games.deletions.value.has(entry.id))
            .map(({ id }: Entry): string => id)}
        />
      )}
      <ul ref={list} class="game-list">
        {found.slice(0, shown.value).map(
          (entry: Entry): VNode => (
            <GameRow key={entry.id} entry={entry} list={games} announcer={announcer} />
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

function Games({ games }: { games: GameList }): VNode {
  const announcer = useAnnouncer();
  const moments = games.moments.value;
  const refresh = (): Promise<void> => games.refresh();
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
        <div class="row">
          <a class="button" href="#/board">{t`Study board`}</a>
          <a class="button" href="#/progress">{t`Progress`}</a>
          <a class="button" href="#/link">{t`Paste a link`}</a>
        </div>
        <OpenPanel wanted="games" announcer={announcer} onAdded={refresh} />
        <BackupPanel announcer={announcer} onRestored={refresh} />
      </div>
      <Rows games={games} announcer={announcer} />
    </div>
  );
}

export async function gamesPage(): Promise<ComponentType> {
  const games = new GameList();
  await games.refresh();
  return (): VNode => <Games games={games} />;
}
