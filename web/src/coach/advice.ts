// The coach's part in a game. It is loaded at the first hint, or the first move with the coach on.

import { markAll } from '../board/marks';
import type { Game } from '../engine/game';
import type { Aid, Found } from '../play/aid';
import type { Session } from '../play/session';
import { coachText } from '../text/coach';
import { gameThinker } from '../thinking/thinker';
import { checkLastMove, findHint } from './calls';
import { betterMarks, findingMarks } from './showing';

/** The best move and its reason. */
export const HINT: Aid = {
  kind: 'hint',
  waitingWords: coachText.looking,
  async find({ position, board }: Game, signal: AbortSignal): Promise<Found> {
    const hint = await findHint(gameThinker, { position }, { network: 'required', signal });
    return {
      marks: [
        ...markAll(hint.stones, 'triangle', coachText.atStake),
        ...betterMarks(hint.point, coachText.hinted),
      ],
      words: coachText.hint(hint, board),
    };
  },
};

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
