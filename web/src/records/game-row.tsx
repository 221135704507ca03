import './game-list.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Drawing } from '../board/drawing';
import type { Session } from '../play/session';
import type { Announcer } from '../shell/announcer';
import { type Database, tryStorage } from '../storage/database';
import { recordsText } from '../text/records';
import { downloadSgf } from './download';
import { type Entry, isUnfinished } from './entries';
import { Players } from './players';
import { resumeGame, vacateSlot } from './resuming';
import { putBack, type Removed, removeGame } from './shelf';
import { findSource, sgfOf } from './source';

export function GameRow({ entry, announcer }: { entry: Entry; announcer: Announcer }): VNode {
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
    announcer.say(recordsText.deleted);
  }

  async function undo(parts: Removed): Promise<void> {
    if (!(await tryStorage((store: Database): Promise<true> => putBack(store, parts)))) return;
    await vacated.current?.resume(entry.id);
    removed.value = null;
    announcer.say(recordsText.undeleted);
  }

  async function save(): Promise<void> {
    const found = await findSource(entry.id);
    const sgf = found && (await sgfOf(found.source));
    if (sgf) downloadSgf(entry, sgf);
    else announcer.say(recordsText.gone);
  }

  async function resume(): Promise<void> {
    if (!(await resumeGame(entry))) announcer.say(recordsText.gone);
  }

  const parts = removed.value;
  if (parts) {
    return (
      <li class="game-row removed">
        <p id={titleId}>{recordsText.deletedGame(entry)}</p>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={(): void => void undo(parts)}>
          {recordsText.undo}
        </button>
      </li>
    );
  }
  const unfinished = isUnfinished(entry);
  return (
    <li class="game-row">
      <Drawing board={entry} />
      <div id={titleId} class="game-facts">
        <h3>
          <Players info={entry} />
        </h3>
        <p>{unfinished ? recordsText.unfinished : recordsText.result(entry.result)}</p>
        <p class="faint">{recordsText.details(entry)}</p>
      </div>
      <div class="game-actions">
        {unfinished && (
          <button type="button" class="lead" aria-describedby={titleId} onClick={resume}>
            {recordsText.resume}
          </button>
        )}
        {/* A review would give away the moves of a game that is still to be won. */}
        {!(unfinished && entry.isRated) && (
          <a class={unfinished ? undefined : 'lead'} href={`#/games/${entry.id}`} aria-describedby={titleId}>
            {recordsText.review}
          </a>
        )}
        <button type="button" aria-describedby={titleId} onClick={save}>
          {recordsText.download}
        </button>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={remove}>
          {recordsText.delete}
        </button>
      </div>
    </li>
  );
}
