// For a player whose pass has been answered with a stone, because the board is not yet shared out.

import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { unclaimedPoints } from '../../platform/engine/thinking-calls';
import { sentences } from '../../platform/messages/formats';
import { markAll } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import { NextStep } from '../../ui/controls/next-step';
import { standingWords } from '../session/narration';
import type { Session } from '../session/session';

async function showOpenPoints(session: Session, signal: AbortSignal): Promise<void> {
  const { position } = session.game.peek();
  const open = await unclaimedPoints({ position }, { network: 'atHand', signal });
  await session.settled;
  if (signal.aborted || open.length === 0 || session.overlay.peek()) return;
  session.overlay.value = { kind: 'openPoints', marks: markAll(open, 'dot', t`still open`) };
  session.announcer.add(
    plural(open.length, {
      one: 'The marked point is still nobody’s.',
      other: 'The # marked points are still nobody’s.',
    }),
  );
}

export function StopOffer({ session }: { session: Session }): VNode | null {
  const isDeclined = useSignal(false);
  useEffect((): (() => void) | undefined => {
    if (isDeclined.value) return undefined;
    const leaving = new AbortController();
    // The offer stands without the marks.
    showOpenPoints(session, leaving.signal).catch((): void => undefined);
    return (): void => leaving.abort();
  }, [isDeclined.value]);

  function playOn(): void {
    isDeclined.value = true;
    session.announcer.say(
      sentences(
        t`Wall in open points with your stones, and they become yours.`,
        standingWords(session.game.peek()),
      ),
    );
  }

  if (isDeclined.value) return null;
  return (
    <NextStep>
      <Button primary onClick={playOn}>{t`Play on`}</Button>
      <Button onClick={(): void => session.apply({ type: 'stop' })}>{t`Finish now`}</Button>
    </NextStep>
  );
}
