import { gameThinker } from '../play/computer';
import { standingWords } from '../play/narration';
import type { Session } from '../play/session';
import { countingText } from '../text/counting';
import { estimate } from '../thinking/calls';
import { failureWords } from '../thinking/thinker';

/** Shows ownership and the lead until the next move, or hides them. */
export async function toggleEstimate(session: Session): Promise<void> {
  const { overlay, announcer } = session;
  const game = session.game.peek();
  if (overlay.peek()?.kind === 'estimate') {
    overlay.value = null;
    announcer.say(standingWords(game));
    return;
  }
  const waiting = { kind: 'estimate' };
  overlay.value = waiting;
  announcer.say(countingText.estimating);
  try {
    const options = { network: 'wanted', signal: session.turnSignal } as const;
    const { ownership, blackLead } = await estimate(gameThinker, { position: game.position }, options);
    if (overlay.peek() !== waiting) return;
    session.noteHelp('estimate');
    overlay.value = { ...waiting, ownership };
    announcer.say(countingText.estimate(blackLead));
  } catch (error: unknown) {
    if (overlay.peek() !== waiting) return;
    overlay.value = null;
    announcer.say(failureWords(error));
  }
}
