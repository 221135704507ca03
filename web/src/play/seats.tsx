import type { VNode } from 'preact';
import { botToMove, type Game, soloColour } from '../engine/game';
import type { Colour } from '../engine/values';
import { playText } from '../text/play';
import { botName, COLOUR_NAMES } from '../text/words';

export function seatName({ record }: Game, colour: Colour): string {
  const bot = record.setup.bots[colour];
  if (bot) return botName(bot);
  return soloColour(record.setup) ? playText.you : COLOUR_NAMES[colour];
}

function turnWords(game: Game): string {
  if (game.phase !== 'playing') return playText.phases[game.phase];
  if (botToMove(game)) return playText.thinking;
  return soloColour(game.record.setup) ? playText.yourTurn : playText.toPlay(game.position.toMove);
}

function Seat({ game, colour }: { game: Game; colour: Colour }): VNode {
  const isToMove = game.phase === 'playing' && game.position.toMove === colour;
  return (
    <div class={`seat seat-${colour}${isToMove ? ' to-move' : ''}`}>
      <span class={`chip ${colour}`} role="img" aria-label={COLOUR_NAMES[colour]} />
      <strong>{seatName(game, colour)}</strong>
      <span class="faint">{playText.captures(game.board.captures[colour])}</span>
    </div>
  );
}

/** Under the board: who plays, what each has captured, and whose turn it is. `isHeld` while the coach awaits a choice. */
export function Seats({ game, isHeld }: { game: Game; isHeld: boolean }): VNode {
  return (
    <div class="seats">
      <Seat game={game} colour="black" />
      <p class="turn">{isHeld ? playText.yourChoice : turnWords(game)}</p>
      <Seat game={game} colour="white" />
    </div>
  );
}
