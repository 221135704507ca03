// What the first screen holds of the coach. The rest is loaded when it is first needed.

import { t } from '@lingui/core/macro';
import type { Game } from '../../platform/engine/game-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { withWords } from '../../platform/messages/language';
import { toggleAid } from '../session/aid';
import type { Session } from '../session/session';
import { settings } from '../settings/settings';
import { failureWords } from '../thinking/failure-words';

export function toggleHint(session: Session): void {
  session.attempt(async (): Promise<void> => toggleAid(session, (await withWords(import('./advice'))).HINT));
}

/** With the coach on, holds the computer's reply to a blunder until the player has decided. */
export function seatCoach(session: Session): void {
  session.beforeReply = async (game: Game, signal: AbortSignal): Promise<void> => {
    if (!settings.value.coach || !game.isFreshFromPerson || isCaptureGo(game.setup)) return;
    try {
      await (await withWords(import('./advice'))).offerTakeBack(session, game, signal);
    } catch (error: unknown) {
      if (!signal.aborted)
        session.announcer.add(sentences(t`The coach could not check that move.`, failureWords(error)));
    }
  };
}
