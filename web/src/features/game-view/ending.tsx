import type { ComponentChildren, VNode } from 'preact';
import { CountCard, GroupTools } from '../counting/count-card';
import type { Session } from '../session/session';
import { ReviewButton } from './record-buttons';
import { ResultCard } from './result-card';

export interface EndingProps {
  session: Session;
  /** In place of who won, at the top of the result's card. */
  headline?: string;
  /** Buttons that say what to do after the game. */
  afterGame?: ComponentChildren;
}

/** What the game waits on, once play has stopped. */
export function Ending({ session, headline, afterGame }: EndingProps): VNode {
  const game = session.game.value;
  return (
    <>
      <GroupTools session={session} />
      {game.phase === 'counting' && <CountCard session={session} />}
      {game.phase === 'over' && (
        <ResultCard game={game} title={headline}>
          {afterGame}
          <ReviewButton session={session} />
        </ResultCard>
      )}
    </>
  );
}
