import type { ComponentChildren, VNode } from 'preact';
import { SumTable } from '../counting/sum-table';
import { type Game, type Result, soloColour } from '../engine/game';
import { NextStep } from '../shell/controls';
import { playText } from '../text/play';
import { seatName } from './seats';

function headline(game: Game, { winner }: Result): string {
  if (!winner) return playText.draw;
  return winner === soloColour(game.record.setup) ? playText.youWin : playText.wins(seatName(game, winner));
}

/** For a finished game. `children` say what to do next. */
export function ResultCard({
  game,
  title,
  children,
}: {
  game: Game;
  title?: string;
  children: ComponentChildren;
}): VNode | null {
  if (!game.result) return null;
  return (
    <section class="card">
      <h2>{title ?? headline(game, game.result)}</h2>
      <NextStep>{children}</NextStep>
      {game.count && <SumTable count={game.count} />}
    </section>
  );
}
