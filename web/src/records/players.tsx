import './players.css';
import type { VNode } from 'preact';
import { COLOURS, type Colour } from '../engine/values';
import { COLOUR_NAMES } from '../text/words';
import type { GameInfo } from './sgf';

export function Players({ info }: { info: GameInfo }): VNode {
  return (
    <span class="players">
      {COLOURS.map(
        (colour: Colour): VNode => (
          <span key={colour}>
            <span class={`chip ${colour}`} aria-hidden="true" />
            {info[colour] && <span class="visually-hidden">{COLOUR_NAMES[colour]}: </span>}
            <bdi>{info[colour] || COLOUR_NAMES[colour]}</bdi>{' '}
          </span>
        ),
      )}
    </span>
  );
}
