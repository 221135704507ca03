import { t } from '@lingui/core/macro';
import { type PassWarning, situationOf, warnBeforePass } from '../../platform/engine/thinking-calls';
import { isCaptureGo, PASS } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { markAll } from '../../ui/board/marks';
import type { Choice } from '../../ui/controls/next-step';
import { pointList } from '../go-words/board';
import { standingWords } from '../session/narration';
import type { Overlay, Session } from '../session/session';
import { changeSettings, settings } from '../settings/settings';

const NO_WARNING: PassWarning = { openBorders: [], uncaptured: [] };

/** Passes, unless that would cost something: then it shows where, and the next press passes. */
export async function passWithCare(session: Session): Promise<void> {
  const game = session.game.peek();
  const isWarned = session.overlay.peek()?.kind === 'passWarning';
  if (
    !settings.value.warnBeforePass ||
    isWarned ||
    isCaptureGo(game.setup) ||
    game.stonesToPlace > 0 ||
    game.awaited.what !== 'personsMove'
  ) {
    session.play(PASS);
    return;
  }
  const signal = session.turnSignal;
  const checking: Overlay = { kind: 'passCheck' };
  session.overlay.value = checking;
  // A pass is always legal, so a failed check must not hold it up.
  const { openBorders, uncaptured } = await warnBeforePass(situationOf(game), {
    network: 'atHand',
    signal,
  }).catch((): PassWarning => NO_WARNING);
  if (signal.aborted || session.overlay.peek() !== checking) return;
  if (openBorders.length + uncaptured.length === 0) {
    session.play(PASS);
    return;
  }
  session.overlay.value = {
    kind: 'passWarning',
    marks: [
      ...markAll(openBorders, 'cross', t`open border`),
      ...markAll(uncaptured, 'cross', t`not yet captured`),
    ],
  };
  const gaps = pointList(openBorders, game.board);
  const stones = pointList(uncaptured, game.board);
  session.announcer.say(
    sentences(
      gaps && t`Your border is still open at ${gaps}.`,
      stones && t`The stones at ${stones} will count as alive unless you capture them.`,
      t`Press Pass again if you mean it.`,
    ),
  );
}

/** The ways out of a warning, other than passing. None while there is no warning. */
export function passWarningChoices(session: Session): Choice[] {
  if (session.overlay.value?.kind !== 'passWarning') return [];
  const dismiss = (): void => {
    session.overlay.value = null;
    session.announcer.say(standingWords(session.game.peek()));
  };
  const turnOff = (): void => {
    changeSettings({ warnBeforePass: false });
    dismiss();
  };
  return [
    { label: t`Keep playing`, run: dismiss },
    { label: t`Stop warning me`, run: turnOff },
  ];
}
