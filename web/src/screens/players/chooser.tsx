import './players.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { type Player, roster } from '../../platform/storage/roster';
import { Button } from '../../ui/controls/controls';
import { inOrder, playAs } from './managing';

/** What a shared device shows first, in place of any address, which it then goes on to. */
export function Chooser(): VNode {
  return (
    <main class="prose chooser">
      <h1>{t`Who is playing?`}</h1>
      <ul class="names">
        {inOrder(roster.value).map(
          ({ id, name }: Player): VNode => (
            <li key={id}>
              <Button onClick={(): void => playAs(id)}>
                <bdi>{name}</bdi>
              </Button>
            </li>
          ),
        )}
      </ul>
    </main>
  );
}
