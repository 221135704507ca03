import './counting.css';
import type { VNode } from 'preact';
import type { Count } from '../engine/game';
import { COLOURS, type Colour } from '../engine/values';
import { countingText } from '../text/counting';
import { COLOUR_NAMES } from '../text/words';

function signed(term: number): string {
  return `${term < 0 ? '−' : '+'} ${Math.abs(term)}`;
}

export function SumTable({ count }: { count: Count }): VNode {
  const { columns } = countingText;
  return (
    <table class="sum" aria-label={countingText.heading}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{columns.side}</span>
          </th>
          <th scope="col">{columns.stones}</th>
          <th scope="col">{columns.territory}</th>
          <th scope="col">{columns.komi}</th>
          <th scope="col">{columns.total}</th>
        </tr>
      </thead>
      <tbody>
        {COLOURS.map((colour: Colour): VNode => {
          const { stones, territory, komi, total } = count[colour];
          return (
            <tr key={colour}>
              <th scope="row">
                <span class={`chip ${colour}`} />
                {COLOUR_NAMES[colour]}
              </th>
              <td>{stones}</td>
              <td>{signed(territory)}</td>
              <td>{komi === 0 ? '' : signed(komi)}</td>
              <td>= {total}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
