// The coach's part in a game. It is loaded at the first hint, or the first move with the coach on.

import { plural, t } from '@lingui/core/macro';
import { pause } from '../../platform/browser/pause';
import { checkLastMove, findHint, type Hint } from '../../platform/engine/coach-calls';
import type { Game } from '../../platform/engine/game-calls';
import { networkProgress, smallNetwork } from '../../platform/engine/network';
import { situationOf } from '../../platform/engine/thinking-calls';
import { isCaptureGo, PASS, type Size } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import { markAll } from '../../ui/board/marks';
import { causeWords, roundedLoss } from '../coach/causes';
import { purposeWords } from '../coach/purposes';
import { betterMarks, findingMarks } from '../coach/showing';
import type { Aid, Found } from '../session/aid';
import type { Session } from '../session/session';

/** A reply waits this long for the coach's download, and only at the move that starts it. */
const DOWNLOAD_WAIT_MS = 2000;

function hintWords(hint: Hint, size: Size): string {
  if (hint.point === PASS) return t`Hint: pass. No move gains anything now.`;
  return sentences(t`Hint: try ${{ point: pointName(hint.point, size) }}.`, purposeWords(hint, size));
}

/** The best move and its reason. */
export const HINT: Aid = {
  kind: 'hint',
  waitingWords: (): string => t`Looking for a good move…`,
  async find(game: Game, signal: AbortSignal): Promise<Found> {
    const network = isCaptureGo(game.setup) ? 'none' : 'required';
    const hint = await findHint(situationOf(game), { network, signal });
    return {
      marks: [...markAll(hint.stones, 'triangle', t`at stake`), ...betterMarks(hint.point, t`hint`)],
      words: hintWords(hint, game.board),
    };
  },
};

/** The opponent may need no download, and must not be kept waiting for the coach's. That goes on meanwhile. */
async function isCoachReady(): Promise<boolean> {
  if (networkProgress.peek()) return false;
  return (await Promise.race([smallNetwork.bytes(), pause(DOWNLOAD_WAIT_MS)])) !== undefined;
}

/** If the last move was a blunder, shows why and resolves once the player has decided, or the game has moved on. */
export async function offerTakeBack(session: Session, game: Game, signal: AbortSignal): Promise<void> {
  const study = (await isCoachReady())
    ? await checkLastMove({ position: game.position }, { network: 'required', signal })
    : undefined;
  await session.settled;
  if (signal.aborted || study === null) return;
  if (study === undefined) {
    session.announcer.add(t`The coach will start when its download is done.`);
    return;
  }
  session.noteHelp('coach');
  const points = roundedLoss(study.pointsLost);
  await new Promise<void>((resolve: () => void): void => {
    const release = (): void => {
      signal.removeEventListener('abort', release);
      session.hold.value = null;
      resolve();
    };
    signal.addEventListener('abort', release);
    session.hold.value = {
      words: sentences(
        t`Coach: that loses about ${plural(points, { one: '# point', other: '# points' })}.`,
        causeWords(study, game.board),
        t`Take it back?`,
      ),
      marks: findingMarks(study.finding),
      choices: [
        { label: t`Take it back`, primary: true, run: (): void => session.undo() },
        { label: t`Keep my move`, run: release },
      ],
    };
  });
}
