import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { COLOURS, type Colour } from '../engine/values';
import { matchHistory } from '../match/history';
import { OPPONENTS } from '../play/new-game-form';
import { botsFor } from '../play/next-game';
import { freeSession } from '../play/play-page';
import { startFromNode } from '../records/sgf';
import { Button, type Option, Select } from '../shell/controls';
import { newGameText } from '../text/new-game';
import { reviewText } from '../text/review';
import { COLOUR_NAMES } from '../text/words';
import type { Place } from './walk';

const SIDES = COLOURS.map((value: Colour): Option<Colour> => ({ value, label: COLOUR_NAMES[value] }));

/** Starts a free game from the position on the board. */
export function PlayOn({ place }: { place: Place }): VNode {
  const opponent = useSignal('medium');
  const chosen = useSignal<Colour | null>(null);
  const you = chosen.value ?? place.position.toMove;

  async function start(): Promise<void> {
    const { setup, leadIn } = startFromNode({ node: place.node });
    const [session] = await Promise.all([freeSession(), matchHistory.load()]);
    session.start({ ...setup, bots: botsFor(opponent.value, you, setup) });
    if (leadIn) session.apply({ type: 'move', ...leadIn });
    location.hash = '#/play';
  }

  return (
    <details>
      <summary>{reviewText.playOn}</summary>
      <div class="stack">
        <div class="row">
          <Select
            label={newGameText.opponent}
            options={OPPONENTS}
            value={opponent.value}
            onChange={(value: string): void => {
              opponent.value = value;
            }}
          />
          {opponent.value !== 'person' && (
            <Select
              label={newGameText.colour}
              options={SIDES}
              value={you}
              onChange={(value: Colour): void => {
                chosen.value = value;
              }}
            />
          )}
        </div>
        <Button primary onClick={start}>
          {reviewText.startPlaying}
        </Button>
      </div>
    </details>
  );
}
