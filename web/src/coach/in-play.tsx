// What the first screen holds of the coach: buttons, which load the rest.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Game, isPersonsTurn } from '../engine/game';
import { toggleAid } from '../play/aid';
import type { Action } from '../play/play-view';
import type { Session } from '../play/session';
import { settings } from '../settings/settings';
import { Button, NextStep } from '../shell/controls';
import { helpText } from '../text/help';
import { failureWords } from '../thinking/thinker';

export function hintAction(session: Session): Action {
  return {
    label: helpText.hint,
    key: 'h',
    available: isPersonsTurn(session.game.value),
    pressed: session.overlay.value?.kind === 'hint',
    run: (): void =>
      session.attempt(async (): Promise<void> => toggleAid(session, (await import('./advice')).HINT)),
  };
}

function hasPersonJustMoved({ phase, record, canRedo }: Game): boolean {
  const last = record.events.at(-1);
  return phase === 'playing' && !canRedo && last?.type === 'move' && !record.setup.bots[last.colour];
}

/** With the coach on, holds the computer's reply to a blunder until the player has decided. */
export function CoachOffer({ session }: { session: Session }): VNode | null {
  const playOn = useSignal<(() => void) | null>(null);

  useLayoutEffect((): void => {
    session.beforeReply = async (game: Game, signal: AbortSignal): Promise<void> => {
      if (!settings.value.coach || !hasPersonJustMoved(game)) return;
      try {
        if (!(await (await import('./advice')).warnOfBlunder(session, game, signal))) return;
      } catch (error: unknown) {
        if (!signal.aborted) session.announcer.add(`${helpText.coachFailed} ${failureWords(error)}`);
        return;
      }
      await new Promise((resolve: (value?: unknown) => void): void => {
        playOn.value = resolve;
        signal.addEventListener('abort', resolve);
      });
      playOn.value = null;
    };
  }, [session]);

  const resolve = playOn.value;
  if (!resolve) return null;
  const decide = (choice: () => void): void => {
    session.overlay.value = null;
    choice();
  };
  return (
    <NextStep>
      <Button primary onClick={(): void => decide((): void => session.undo())}>
        {helpText.takeBack}
      </Button>
      <Button onClick={(): void => decide(resolve)}>{helpText.playOn}</Button>
    </NextStep>
  );
}
