import type { Game } from '../../platform/engine/game-calls';
import { failureWords } from '../thinking/failure-words';
import { standingWords } from './narration';
import type { Overlay, Session } from './session';

export type Found = Omit<Overlay, 'kind'> & { words: string };

/** Help that the computer works out on request, such as a hint. Seeing it is recorded under `kind`. */
export interface Aid {
  kind: string;
  waitingWords(): string;
  find(game: Game, signal: AbortSignal): Promise<Found>;
}

/** Shows the aid until the next move, or hides it. */
export async function toggleAid(session: Session, { kind, waitingWords, find }: Aid): Promise<void> {
  const { overlay, announcer } = session;
  const game = session.game.peek();
  if (session.slot.isElsewhere.peek()) return;
  if (overlay.peek()?.kind === kind) {
    overlay.value = null;
    announcer.say(standingWords(game));
    return;
  }
  const waiting: Overlay = { kind, isWaiting: true };
  overlay.value = waiting;
  announcer.say(waitingWords());
  try {
    const { words, ...shown } = await find(game, session.turnSignal);
    if (overlay.peek() !== waiting) return;
    session.noteHelp(kind);
    overlay.value = { kind, ...shown };
    announcer.say(words);
  } catch (error: unknown) {
    if (overlay.peek() !== waiting) return;
    overlay.value = null;
    announcer.say(failureWords(error));
  }
}
