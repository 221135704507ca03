// The clocks of a game on screen. A game without any never loads this.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Colour } from '../../platform/engine/values';
import { Button } from '../../ui/controls/controls';
import type { Session } from '../session/session';
import { ClockFace } from './clock-face';
import { clockName, clocksWords, overtimeLabel } from './clock-words';
import { isLow } from './count-down';
import { keepTime, personOnTheClock } from './timekeeper';

function Clock({ session, colour }: { session: Session; colour: Colour }): VNode | null {
  const { setup, timeLeft, soloColour, runningClock, awaited } = session.game.value;
  const [rules, left] = [setup.clocks[colour], timeLeft[colour]];
  if (!rules || !left) return null;
  const isBotsMove = awaited.what === 'botsMove' && !session.isPaused.value && !session.hold.value;
  return (
    <ClockFace
      label={colour === soloColour ? t`Your clock` : clockName(colour)}
      left={left}
      overtime={overtimeLabel(rules, left)}
      colour={setup.strictClock ? undefined : colour}
      isRunning={colour === (isBotsMove ? runningClock : personOnTheClock(session))}
      isLow={isLow(rules, left)}
    />
  );
}

/** Shows the clocks, and keeps them running for as long as it is on screen. */
export function GameClocks({ session }: { session: Session }): VNode {
  useLayoutEffect((): (() => void) => keepTime(session), [session]);
  const { setup, mayPause } = session.game.value;
  const isPaused = session.isPaused.value;
  return (
    <div class="clocks">
      <Clock session={session} colour="black" />
      {!setup.strictClock && (
        <Button unavailable={!mayPause || isPaused} onClick={(): void => session.pause()}>
          {t`Pause`}
        </Button>
      )}
      <Clock session={session} colour="white" />
    </div>
  );
}

export function announceClocks(session: Session): void {
  session.announcer.say(clocksWords(session.game.peek()));
}
