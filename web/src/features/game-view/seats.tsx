import './seats.css';
import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import type { Game } from '../../platform/engine/game-calls';
import { type Colour, capturesToWin } from '../../platform/engine/values';
import { onDemand } from '../../ui/layout/on-demand';
import type { FaceProps } from '../characters/face';
import { botName, colourName, toPlayLabel } from '../go-words/players';
import type { Session } from '../session/session';

const Face = onDemand(
  async (): Promise<ComponentType<FaceProps>> => (await import('../characters/face')).Face,
  'ornament',
);

export function seatName({ seats, soloColour, setup }: Game, colour: Colour): string {
  const { bot } = seats[colour];
  if (bot !== null) return botName(bot);
  if (colour === setup.remote) return t`Your friend`;
  return soloColour ? t`You` : colourName(colour);
}

function turnLabel(session: Session): string {
  const { awaited, soloColour } = session.game.value;
  if (session.failure.value || session.isPaused.value || session.slot.isElsewhere.value) return t`Paused`;
  if (session.hold.value) return t`Your choice`;
  switch (awaited.what) {
    case 'personsMove':
      return soloColour ? t`Your turn` : toPlayLabel(awaited.colour);
    case 'botsMove':
      return t`Thinking…`;
    case 'verdict':
      return t`Counting…`;
    case 'agreement':
      return t({ message: 'Counting', context: 'the players are agreeing on the count' });
    case 'friendsLink':
      return t`Their turn`;
    case 'nothing':
      return t`Game over`;
  }
}

function Seat({ game, colour }: { game: Game; colour: Colour }): VNode {
  const isToMove = 'colour' in game.awaited && game.awaited.colour === colour;
  const stones = game.board.captures[colour];
  const { bot } = game.seats[colour];
  const goal = capturesToWin(game.setup.rules);
  return (
    <div class={`seat seat-${colour}${isToMove ? ' to-move' : ''}`}>
      <span class={`chip ${colour}`} role="img" aria-label={colourName(colour)}>
        {bot !== null && <Face bot={bot} colour={colour} />}
      </span>
      <strong>{seatName(game, colour)}</strong>
      <span class="faint">{goal > 1 ? t`${stones} of ${goal} captured` : t`${stones} captured`}</span>
    </div>
  );
}

/** Under the board: who plays, what each has captured, and whose turn it is. */
export function Seats({ session }: { session: Session }): VNode {
  const game = session.game.value;
  return (
    <div class="seats">
      <Seat game={game} colour="black" />
      <p class="turn">{turnLabel(session)}</p>
      <Seat game={game} colour="white" />
    </div>
  );
}
