import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Game } from '../../platform/engine/game-calls';
import { SumTable } from '../counting/sum-table';
import { seatName } from './seats';

function headline(game: Game): string {
  const winner = game.result?.winner;
  if (!winner) return t`A draw`;
  return winner === game.soloColour ? t`You win` : t`${{ player: seatName(game, winner) }} wins`;
}

/** For a finished game. */
export function ResultCard({ game, title }: { game: Game; title?: string }): VNode {
  return (
    <section class="card">
      <h2>{title ?? headline(game)}</h2>
      {game.count && <SumTable count={game.count} />}
    </section>
  );
}
