import './counting.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Count } from '../../platform/engine/game-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { numberOf } from '../../platform/messages/formats';
import { colourName } from '../go-words/players';

function signed(term: number): string {
  return `${term < 0 ? '−' : '+'} ${numberOf(Math.abs(term))}`;
}

export function SumTable({ count }: { count: Count }): VNode {
  return (
    <table class="sum" aria-label={t`The count`}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t`Side`}</span>
          </th>
          <th scope="col">{t`Stones`}</th>
          <th scope="col">{t`Territory`}</th>
          <th scope="col">{t`Komi`}</th>
          <th scope="col">{t`Total`}</th>
        </tr>
      </thead>
      <tbody>
        {COLOURS.map((colour: Colour): VNode => {
          const { stones, territory, komi, total } = count[colour];
          return (
            <tr key={colour}>
              <th scope="row">
                <span class={`chip ${colour}`} />
                {colourName(colour)}
              </th>
              <td>{stones}</td>
              <td>{signed(territory)}</td>
              <td>{komi === 0 ? '' : signed(komi)}</td>
              <td>= {numberOf(total)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
