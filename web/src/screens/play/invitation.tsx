import './invitation.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clears } from '../../features/campaign/progress';
import { listLevels } from '../../platform/engine/level-calls';
import { Button } from '../../ui/controls/controls';

/** Beside a board that nobody has played on yet. */
export function Invitation({ onTwoPlayers }: { onTwoPlayers(): void }): VNode {
  const { next } = listLevels({ clears: clears.value, hasPremium: true });
  return (
    <div class="stack invitation">
      {next === 1 && <p class="faint">{t`New to Go? Your first capture is one move away.`}</p>}
      <div class="row">
        {next !== null && (
          <a class="button primary" href={`#/levels/${next}`}>
            {next === 1 ? t`Start level 1` : t`On to level ${next}`}
          </a>
        )}
        <Button onClick={onTwoPlayers}>{t`Two players`}</Button>
      </div>
    </div>
  );
}
