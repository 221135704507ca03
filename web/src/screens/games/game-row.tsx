import '../../ui/layout/game-list.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { levelOfSlot } from '../../features/campaign/progress';
import { colourName } from '../../features/go-words/players';
import { putBack, type Removed, removeGame } from '../../features/records/deleting';
import { downloadSource } from '../../features/records/download';
import { Players } from '../../features/records/players';
import { findSource } from '../../features/records/source';
import { detailsLabel } from '../../features/records/words';
import type { Session } from '../../features/session/session';
import { ladderTerms } from '../../platform/engine/ladder-calls';
import type { Source } from '../../platform/engine/sgf-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Announcer } from '../../ui/announcer/announcer';
import { Drawing } from '../../ui/board/drawing';
import { type Entry, outcomeLabel } from './entries';
import { resumeGame, vacateSlot } from './open-sessions';

/** A review would give away the moves of a level, or of a ladder game, that is still to be won. */
function isReviewable({ played }: Entry): boolean {
  if (!played || played.result) return true;
  const { width, height, bots, slot } = played;
  return !levelOfSlot(slot) && ladderTerms({ width, height, bots }) === 'otherOpponent';
}

export function GameRow({
  entry,
  announcer,
  onChanged,
}: {
  entry: Entry;
  announcer: Announcer;
  onChanged(): void;
}): VNode {
  const removed = useSignal<Removed | null>(null);
  const titleId = useId();
  const toggle = useRef<HTMLButtonElement>(null);
  const vacated = useRef<Session | undefined>(undefined);
  const hasToggled = useRef(false);

  // Delete and Undo take each other's place, and so each other's focus.
  useLayoutEffect((): void => {
    if (hasToggled.current) toggle.current?.focus();
  }, [removed.value]);

  // The list has been read afresh and still has this game, so a backup has brought it back.
  useLayoutEffect((): void => {
    hasToggled.current = false;
    removed.value = null;
  }, [entry]);

  async function remove(): Promise<void> {
    const session = await vacateSlot(entry);
    const parts = await tryStorage((store: Database): Promise<Removed> => removeGame(store, entry.id));
    // A second click finds nothing left, and must not replace what the first one kept.
    if (!parts || removed.peek()) return;
    hasToggled.current = true;
    vacated.current = session;
    removed.value = parts;
    announcer.say(t`The game is deleted.`);
    onChanged();
  }

  async function undo(parts: Removed): Promise<void> {
    if (!(await tryStorage((store: Database): Promise<true> => putBack(store, parts)))) return;
    await vacated.current?.resume(entry.id);
    removed.value = null;
    announcer.say(t`The game is back.`);
    onChanged();
  }

  async function save(): Promise<void> {
    announcer.say(
      await downloadSource(
        entry,
        async (): Promise<Source | undefined> => (await findSource(entry.id))?.source,
      ),
    );
  }

  async function resume(): Promise<void> {
    if (!(await resumeGame(entry))) announcer.say(t`That game is no longer stored here, or cannot be read.`);
  }

  const parts = removed.value;
  if (parts) {
    return (
      <li class="game-row removed">
        <p
          id={titleId}
        >{t`Deleted: ${{ black: entry.black || colourName('black') }} against ${{ white: entry.white || colourName('white') }}`}</p>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={(): void => void undo(parts)}>
          {t`Undo`}
        </button>
      </li>
    );
  }
  const outcome = outcomeLabel(entry);
  const unfinished = outcome === undefined;
  return (
    <li class="game-row">
      <Drawing board={entry} />
      <div id={titleId} class="game-facts">
        <h3>
          <Players names={entry} />
        </h3>
        <p>{outcome ?? t`Unfinished`}</p>
        <p class="faint">{detailsLabel(entry)}</p>
      </div>
      <div class="game-actions">
        {unfinished && (
          <button type="button" class="lead" aria-describedby={titleId} onClick={resume}>
            {t`Resume`}
          </button>
        )}
        {isReviewable(entry) && (
          <a class={unfinished ? undefined : 'lead'} href={`#/games/${entry.id}`} aria-describedby={titleId}>
            {t`Review`}
          </a>
        )}
        <button type="button" aria-describedby={titleId} onClick={save}>
          {t`Download`}
        </button>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={remove}>
          {t`Delete`}
        </button>
      </div>
    </li>
  );
}
