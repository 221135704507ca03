import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { freeSession } from '../../features/free-play/free-session';
import { SECOND_PERSON, seated } from '../../features/free-play/next-game';
import { OpponentChoice } from '../../features/free-play/opponent-choice';
import { colourName } from '../../features/go-words/players';
import { ratedGames } from '../../features/rating/history';
import { startFromNode } from '../../platform/engine/explorer-calls';
import { COLOURS, type Colour, isCaptureGo } from '../../platform/engine/values';
import { Button, type Option, Select } from '../../ui/controls/controls';
import type { Place } from './walk';

/** Starts a free game from the position on the board. */
export function PlayOn({ place }: { place: Place }): VNode {
  const rules = { rules: place.position.rules ?? 'area' };
  const opponent = useSignal(isCaptureGo(rules) ? 'capture-3' : 'medium');
  const chosen = useSignal<Colour | null>(null);
  const you = chosen.value ?? place.position.toMove;

  async function start(): Promise<void> {
    const { setup, leadIn } = startFromNode({ node: place.node });
    const [session] = await Promise.all([freeSession(), ratedGames.load()]);
    session.start(seated(setup, { opponent: opponent.value, colour: you }), leadIn);
    location.hash = '#/play';
  }

  return (
    <details onToggle={(): void => void ratedGames.load()}>
      <summary>{t`Play on from here`}</summary>
      <div class="stack">
        <OpponentChoice
          {...rules}
          value={opponent.value}
          onChange={(value: string): void => {
            opponent.value = value;
          }}
        >
          {opponent.value !== SECOND_PERSON && (
            <Select
              label={t`Your colour`}
              options={COLOURS.map((value: Colour): Option<Colour> => ({ value, label: colourName(value) }))}
              value={you}
              onChange={(value: Colour): void => {
                chosen.value = value;
              }}
            />
          )}
        </OpponentChoice>
        <Button primary onClick={start}>
          {t`Start playing`}
        </Button>
      </div>
    </details>
  );
}
