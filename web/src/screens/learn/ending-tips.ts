// Tells a beginner, after each of White's moves, what is left to do before the game can end.

import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { pointList } from '../../features/go-words/board';
import type { Session } from '../../features/session/session';
import { type EndingStep, endingStep } from '../../platform/engine/course-calls';
import { PASS, type Size } from '../../platform/engine/values';
import { type Mark, markAll } from '../../ui/board/marks';

function stepWords({ stage, points: all }: EndingStep, size: Size): string {
  const points = pointList(all, size);
  switch (stage) {
    case 'build':
      return t`Some ground is still open. Wall it in, or press Hint.`;
    case 'closeBorders':
      return t`Nearly done. Close your border at ${points}.`;
    case 'settleStones':
      return t`The fight round the marked stones is not over. Capture White’s, or make yours safe.`;
    case 'takeNeutral':
      return t`The borders are closed. Take a neutral point: ${points}.`;
    case 'pass':
      return all.length > 0
        ? t`Nothing is left to gain, and the marked stones cannot escape. Press Pass.`
        : t`Nothing is left to gain. Press Pass.`;
  }
}

function stepMarks({ stage, points }: EndingStep): Mark[] {
  if (stage === 'closeBorders') return markAll(points, 'cross', t`open border`);
  if (stage === 'takeNeutral') return markAll(points, 'ring', t`neutral`);
  return markAll(points, 'triangle', t`marked`);
}

async function tip(session: Session): Promise<void> {
  const { position, board, awaited, hasBegun, contested, openBorders } = session.game.peek();
  if (awaited.what !== 'personsMove' || !hasBegun) return;
  // Play that was resumed has said why, and marked the place.
  if (contested.length + openBorders.length > 0 && board.lastMove?.point === PASS) return;
  const signal = session.turnSignal;
  const step = await endingStep({ position }, { network: 'atHand', signal });
  await session.settled;
  if (signal.aborted) return;
  session.overlay.value ??= { kind: 'endingTip', marks: stepMarks(step) };
  session.announcer.add(stepWords(step, board), 'endingTip');
}

export function useEndingTips(session: Session, isWanted: boolean): void {
  useEffect((): void => {
    // The game goes on without a tip that fails.
    if (isWanted) tip(session).catch((): void => {});
  }, [session.turn.value]);
}
