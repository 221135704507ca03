import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { claimName, namedColours } from '../../features/records/own-names';
import type { GameInfo } from '../../platform/engine/sgf-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { Switch } from '../../ui/controls/controls';

/** "This is me", for a record from elsewhere. `onClaim` follows each name that is newly the player's. */
export function OwnSide({ names, onClaim }: { names: GameInfo; onClaim(): void }): VNode {
  const own = namedColours(names);
  const named = COLOURS.filter((colour: Colour): boolean => names[colour] !== '');
  const side = (colour: Colour): VNode => {
    const name = names[colour];
    return (
      <Switch
        key={colour}
        label={select(colour, {
          black: `This is me: ${name}, as Black`,
          other: `This is me: ${name}, as White`,
        })}
        value={own.includes(colour)}
        onChange={(isOwn: boolean): void => {
          void claimName(name, isOwn);
          if (isOwn) onClaim();
        }}
      />
    );
  };
  return (
    <div class="review-part">
      {named.map(side)}
      <p class="faint">
        {named.length > 0
          ? t`Every game under your name then counts towards your practice and your progress.`
          : t`If you played this game, give your name in its details, under Study tools. It can then count towards your progress.`}
      </p>
    </div>
  );
}
