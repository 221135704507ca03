// The coach's part in a game. It is loaded at the first hint, or the first move with the coach on.

import { markAll } from '../board/marks';
import type { Game } from '../engine/game';
import { gameThinker } from '../play/computer';
import { standingWords } from '../play/narration';
import type { Overlay, Session } from '../play/session';
import { coachText } from '../text/coach';
import { failureWords } from '../thinking/thinker';
import { checkLastMove, findHint } from './calls';
import { betterMarks, findingMarks } from './showing';

/** Shows the best move and its reason until the next move, or hides them. */
export async function toggleHint(session: Session): Promise<void> {
  const { overlay, announcer } = session;
  const game = session.game.peek();
  if (overlay.peek()?.kind === 'hint') {
    overlay.value = null;
    announcer.say(standingWords(game));
    return;
  }
  const waiting: Overlay = { kind: 'hint' };
  overlay.value = waiting;
  announcer.say(coachText.looking);
  try {
    const options = { network: 'required', signal: session.turnSignal } as const;
    const hint = await findHint(gameThinker, { position: game.position }, options);
    if (overlay.peek() !== waiting) return;
    session.noteHelp('hint');
    overlay.value = {
      ...waiting,
      marks: [
        ...markAll(hint.stones, 'triangle', coachText.atStake),
        ...betterMarks(hint.point, coachText.hinted),
      ],
    };
    announcer.say(coachText.hint(hint, game.board));
  } catch (error: unknown) {
    if (overlay.peek() !== waiting) return;
    overlay.value = null;
    announcer.say(failureWords(error));
  }
}

/** Shows what is wrong with the last move, if it was a blunder, and says whether it was. */
export async function warnOfBlunder(session: Session, game: Game, signal: AbortSignal): Promise<boolean> {
  const study = await checkLastMove(
    gameThinker,
    { position: game.position },
    { network: 'required', signal },
  );
  await session.settled;
  if (!study || signal.aborted) return false;
  session.noteHelp('coach');
  session.overlay.value = { kind: 'blunder', marks: findingMarks(study.finding) };
  session.announcer.add(coachText.blunder(study, game.board));
  return true;
}
