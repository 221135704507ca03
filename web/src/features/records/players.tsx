import './players.css';
import { select } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { colourName } from '../go-words/players';

export function Players({ names }: { names: Record<Colour, string> }): VNode {
  return (
    <span class="players">
      {COLOURS.map(
        (colour: Colour): VNode => (
          <span key={colour}>
            <span class={`chip ${colour}`} aria-hidden="true" />
            {names[colour] && (
              <span class="visually-hidden">{select(colour, { black: 'Black:', other: 'White:' })} </span>
            )}
            <bdi>{names[colour] || colourName(colour)}</bdi>{' '}
          </span>
        ),
      )}
    </span>
  );
}
