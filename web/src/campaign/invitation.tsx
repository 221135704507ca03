import './invitation.css';
import type { VNode } from 'preact';
import { Button } from '../shell/controls';
import { invitationText } from '../text/invitation';
import { listLevels } from './engine';
import { clears } from './progress';

/** Beside a board that nobody has played on yet. */
export function Invitation({ onTwoPlayers }: { onTwoPlayers(): void }): VNode {
  const { next } = listLevels({ clears: clears.value, hasPremium: true });
  return (
    <div class="stack invitation">
      {next === 1 && <p class="faint">{invitationText.newcomer}</p>}
      <div class="row">
        {next !== null && (
          <a class="button primary" href={`#/levels/${next}`}>
            {invitationText.level(next)}
          </a>
        )}
        <Button onClick={onTwoPlayers}>{invitationText.twoPlayers}</Button>
      </div>
    </div>
  );
}
