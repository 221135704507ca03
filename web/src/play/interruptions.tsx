// The computer's two ways of stopping a game: it offers to resign, or it cannot think.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { botToMove } from '../engine/game';
import { otherColour } from '../engine/values';
import { Button, NextStep } from '../shell/controls';
import { playText } from '../text/play';
import { botName } from '../text/words';
import { seatName } from './seats';
import type { Session } from './session';

export function ResignationOffer({ session }: { session: Session }): VNode | null {
  const game = session.game.value;
  const isDeclined = useSignal(false);
  if (isDeclined.value) return null;
  const colour = otherColour(game.position.toMove);
  return (
    <div class="card urgent">
      <p>{playText.offer(seatName(game, colour))}</p>
      <NextStep>
        <Button primary onClick={(): void => session.apply({ type: 'resign', colour })}>
          {playText.takeWin}
        </Button>
        <Button
          onClick={(): void => {
            isDeclined.value = true;
          }}
        >
          {playText.playToCount}
        </Button>
      </NextStep>
    </div>
  );
}

/** `standIns` are the bots that may take over the seat. */
export function Failure({
  session,
  standIns,
}: {
  session: Session;
  standIns: readonly string[];
}): VNode | null {
  const failure = session.failure.value;
  if (!failure) return null;
  const failed = botToMove(session.game.value);
  return (
    <div class="card urgent">
      <p role="alert">
        {failure} {playText.gameIsKept}
      </p>
      <NextStep>
        <Button primary onClick={(): void => session.think()}>
          {playText.retry}
        </Button>
        {standIns
          .filter((bot: string): boolean => failed !== undefined && bot !== failed)
          .map(
            (bot: string): VNode => (
              <Button key={bot} onClick={(): void => session.changeOpponent(bot)}>
                {playText.switchTo(botName(bot))}
              </Button>
            ),
          )}
      </NextStep>
    </div>
  );
}
