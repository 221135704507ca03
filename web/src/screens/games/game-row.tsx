import '../../ui/layout/game-list.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { levelOfSlot } from '../../features/campaign/progress';
import { friendOfSlot } from '../../features/friends/slots';
import { colourName, isLadderBot } from '../../features/go-words/players';
import { downloadSource } from '../../features/records/download';
import { type Entry, outcomeLabel } from '../../features/records/entries';
import { Players } from '../../features/records/players';
import { findSource } from '../../features/records/source';
import { detailsLabel } from '../../features/records/words';
import { botOf } from '../../platform/engine/game-calls';
import type { Source } from '../../platform/engine/sgf-calls';
import { facts } from '../../platform/messages/formats';
import type { Announcer } from '../../ui/announcer/announcer';
import { Drawing } from '../../ui/board/drawing';
import type { GameList } from './game-list';
import { resumeGame } from './open-sessions';

/** A review would give away the moves of a level, a game for rank or a game with a friend that is still to be won. */
export function isReviewable({ played }: Entry): boolean {
  if (!played || played.result) return true;
  const { bots, slot } = played;
  return !levelOfSlot(slot) && !friendOfSlot(slot) && !isLadderBot(botOf(bots) ?? '');
}

export function GameRow({
  entry,
  list,
  announcer,
}: {
  entry: Entry;
  list: GameList;
  announcer: Announcer;
}): VNode {
  const isDeleted = list.deletions.value.has(entry.id);
  const titleId = useId();
  const toggle = useRef<HTMLButtonElement>(null);

  // Delete and Undo take each other's place, and so each other's focus.
  async function toggleDeleted(): Promise<void> {
    if (!(await (isDeleted ? list.undelete(entry) : list.delete(entry)))) return;
    toggle.current?.focus();
    announcer.say(isDeleted ? t`The game is back.` : t`The game is deleted.`);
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

  if (isDeleted) {
    return (
      <li class="game-row removed">
        <p
          id={titleId}
        >{t`Deleted: ${{ black: entry.black || colourName('black') }} against ${{ white: entry.white || colourName('white') }}`}</p>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={toggleDeleted}>
          {t({ message: 'Undo', context: 'brings back what was deleted' })}
        </button>
      </li>
    );
  }
  const outcome = outcomeLabel(entry);
  const unfinished = outcome === undefined;
  const isByLinks = friendOfSlot(entry.played?.slot) !== undefined;
  return (
    <li class="game-row">
      <Drawing board={entry} />
      <div id={titleId} class="game-facts">
        <h3>
          <Players names={entry} />
        </h3>
        <p>{outcome ?? t`Unfinished`}</p>
        <p class="faint">{facts(isByLinks && t`A game by links`, detailsLabel(entry))}</p>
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
        {/* Its last link may not have been sent. */}
        {isByLinks && !unfinished && (
          <button type="button" aria-describedby={titleId} onClick={resume}>
            {t`Back to the board`}
          </button>
        )}
        <button type="button" aria-describedby={titleId} onClick={save}>
          {t`Download`}
        </button>
        <button ref={toggle} type="button" aria-describedby={titleId} onClick={toggleDeleted}>
          {t`Delete`}
        </button>
      </div>
    </li>
  );
}
