import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../platform/engine/game-calls';
import { Seal } from '../../ui/celebration/seal';
import { NextStep } from '../../ui/controls/next-step';
import { SumTable } from '../counting/sum-table';
import { seatName } from './seats';

function headline(game: Game): string {
  const winner = game.result?.winner;
  if (!winner) return game.result?.finish === 'noResult' ? t`No result` : t`A draw`;
  return winner === game.soloColour ? t`You win` : t`${{ player: seatName(game, winner) }} wins`;
}

interface ResultCardProps {
  game: Game;
  title?: string;
  isSuccess?: boolean;
  /** What else may be done. It stays out of `children`, as each row there pushes the board up on a phone. */
  extras: ComponentChildren;
  /** Buttons that say what to do next. */
  children: ComponentChildren;
}

/** For a finished game. The sum comes last, so that the buttons stay in view on a phone. */
export function ResultCard({ game, title, isSuccess, extras, children }: ResultCardProps): VNode {
  return (
    <>
      <h2>
        {isSuccess && <Seal />}
        {title ?? headline(game)}
      </h2>
      <NextStep>{children}</NextStep>
      {extras}
      {game.count && (
        <div class="card">
          <SumTable count={game.count} board={game.board} />
        </div>
      )}
    </>
  );
}
