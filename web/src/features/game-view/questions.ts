// What a game may ask of the player.

import { select, t } from '@lingui/core/macro';
import type { Colour } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import type { Choice, Question } from '../../ui/controls/next-step';
import { isResigningRated } from '../rating/recording';
import type { Session } from '../session/session';
import { seatName } from './seats';

export function askToResign(session: Session): void {
  const game = session.game.peek();
  const { mayResign, soloColour } = game;
  const choice = (colour: Colour): Choice => ({
    label: soloColour ? t`Yes, resign` : select(colour, { black: 'Black resigns', other: 'White resigns' }),
    run: (): void => session.apply({ type: 'resign', colour }),
  });
  session.ask({
    words: sentences(
      mayResign.length > 1 ? t`Who resigns?` : t`Resign this game?`,
      isResigningRated(game) && t`It will count as a loss for your rank.`,
    ),
    choices: mayResign.map(choice),
  });
}

function resignationOffer(session: Session): Question | null {
  const game = session.game.value;
  const colour = game.offeringResignation;
  if (!colour) return null;
  return {
    words: t`${{ bot: seatName(game, colour) }} sees no way to win, and offers to resign.`,
    choices: [
      { label: t`Take the win`, primary: true, run: (): void => session.apply({ type: 'resign', colour }) },
      { label: t`Play on to the count`, run: (): void => session.apply({ type: 'decline' }) },
    ],
  };
}

/** The most pressing of the questions that await an answer. */
export function openQuestion(session: Session): Question | null {
  if (session.slot.isElsewhere.value) {
    return {
      words: t`This game is being played in another window.`,
      choices: [{ label: t`Play it here`, primary: true, run: (): void => void session.catchUp() }],
    };
  }
  if (session.isPaused.value) {
    return {
      words: t`The game is paused. The board is hidden until the clock runs again.`,
      choices: [{ label: t`Resume`, primary: true, takesFocus: true, run: (): void => session.unpause() }],
    };
  }
  return session.question.value ?? session.hold.value ?? resignationOffer(session);
}
