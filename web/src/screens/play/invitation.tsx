import './invitation.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from '../../ui/controls/controls';
import { TWO_PLAYERS_ICON } from '../../ui/icons/game-icons';

/** Beside the board of a first visit, until somebody plays on it. */
export function Invitation({ onTwoPlayers }: { onTwoPlayers(): void }): VNode {
  return (
    <div class="stack invitation">
      <p class="faint">{t`New to Go? Your first capture is two minutes away.`}</p>
      <div class="row">
        <a class="button primary" href="#/learn/start">{t`Learn to play`}</a>
        <Button icon={TWO_PLAYERS_ICON} onClick={onTwoPlayers}>{t`Two players`}</Button>
      </div>
    </div>
  );
}
