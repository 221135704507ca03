import type { VNode } from 'preact';
import { markAll } from '../board/marks';
import { PASS } from '../engine/values';
import { standingWords } from '../play/narration';
import type { Session } from '../play/session';
import { changeSettings, settings } from '../settings/settings';
import { Button } from '../shell/controls';
import { pointList } from '../text/board';
import { countingText } from '../text/counting';
import { type PassWarning, turnOf, warnBeforePass } from '../thinking/calls';
import { gameThinker } from '../thinking/thinker';

const NO_WARNING: PassWarning = { openBorders: [], uncaptured: [] };

/** Passes, unless that would cost something: then it shows where, and the next press passes. */
export async function passWithCare(session: Session): Promise<void> {
  if (!settings.value.warnBeforePass || session.overlay.peek()?.kind === 'passWarning') {
    session.play(PASS);
    return;
  }
  const game = session.game.peek();
  const signal = session.turnSignal;
  session.overlay.value = { kind: 'passCheck' };
  // A pass is always legal, so a failed check must not hold it up.
  const { openBorders, uncaptured } = await warnBeforePass(gameThinker, turnOf(game), {
    network: 'atHand',
    signal,
  }).catch((): PassWarning => NO_WARNING);
  if (signal.aborted) return;
  if (openBorders.length + uncaptured.length === 0) {
    session.play(PASS);
    return;
  }
  session.overlay.value = {
    kind: 'passWarning',
    marks: [
      ...markAll(openBorders, 'cross', countingText.gap),
      ...markAll(uncaptured, 'cross', countingText.uncaptured),
    ],
  };
  const { announcer } = session;
  announcer.say(openBorders.length > 0 ? countingText.warnGaps(pointList(openBorders, game.board)) : '');
  if (uncaptured.length > 0) announcer.add(countingText.warnUncaptured(pointList(uncaptured, game.board)));
  announcer.add(countingText.passAnyway);
}

export function PassWarningCard({ session }: { session: Session }): VNode | null {
  if (session.overlay.value?.kind !== 'passWarning') return null;
  const dismiss = (): void => {
    session.overlay.value = null;
    session.announcer.say(standingWords(session.game.peek()));
  };
  const turnOff = (): void => {
    changeSettings({ warnBeforePass: false });
    dismiss();
  };
  return (
    <div class="row">
      <Button onClick={dismiss}>{countingText.keepPlaying}</Button>
      <Button onClick={turnOff}>{countingText.stopWarning}</Button>
    </div>
  );
}
