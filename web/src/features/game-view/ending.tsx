import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { onDemand } from '../../ui/layout/on-demand';
import { CountCard, GroupTools } from '../counting/count-card';
import type { LossAdviceProps } from '../course/loss-advice';
import type { Session } from '../session/session';
import { ReviewButton } from './record-buttons';
import { ResultCard } from './result-card';

export interface EndingProps {
  session: Session;
  /** In place of who won, at the top of the result's card. */
  headline?: string;
  /** Buttons that say what to do after the game. */
  afterGame?: ComponentChildren;
  /** Whether a finished game is a success, where a win alone is not enough. */
  isSuccess?: boolean;
  /** Starts a game in which the player is Black with this many stones. It may be offered after a loss. */
  onEasierGame?(handicap: number): void;
}

const AfterLoss = onDemand(
  async (): Promise<ComponentType<LossAdviceProps>> => (await import('../course/loss-advice')).AfterLoss,
);

/** What the game waits on, once play has stopped. */
export function Ending({ session, headline, afterGame, isSuccess, onEasierGame }: EndingProps): VNode {
  const game = session.game.value;
  const player = game.soloColour;
  const winner = game.result?.winner;
  return (
    <>
      <GroupTools session={session} />
      {game.awaited.what === 'agreement' && <CountCard session={session} />}
      {game.phase === 'over' && (
        <ResultCard
          game={game}
          title={headline}
          isSuccess={isSuccess}
          extras={
            <>
              <ReviewButton session={session} />
              {onEasierGame && player && winner && winner !== player && (
                <AfterLoss game={game} player={player} onEasierGame={onEasierGame} />
              )}
            </>
          }
        >
          {afterGame}
        </ResultCard>
      )}
    </>
  );
}
