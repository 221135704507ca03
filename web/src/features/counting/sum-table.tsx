import './counting.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Count, Game } from '../../platform/engine/game-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { numberOf } from '../../platform/messages/formats';
import { colourName } from '../go-words/players';
import { uncountedNotes } from './point-words';
import { isBasic, type Term, termsOf } from './terms';

function signed(term: number): string {
  return `${term < 0 ? '−' : '+'} ${numberOf(Math.abs(term))}`;
}

function cells(write: (colour: Colour) => string): VNode[] {
  return COLOURS.map((colour: Colour): VNode => <td key={colour}>{write(colour)}</td>);
}

/** The count as a sum, and why some points are not in it. */
export function SumTable({ count, board }: { count: Count; board: Game['board'] }): VNode {
  const row = (term: Term, index: number): VNode => (
    <tr key={term.name}>
      <th scope="row">
        {term.label}
        {term.meaning && <small> {term.meaning}</small>}
      </th>
      {cells((colour: Colour): string => {
        const amount = count[colour][term.name];
        if (amount === 0 && !isBasic(term, count)) return '';
        return index === 0 ? numberOf(amount) : signed(amount);
      })}
    </tr>
  );
  return (
    <>
      <table class="sum" aria-label={t`The count`}>
        <thead>
          <tr>
            <td />
            {COLOURS.map(
              (colour: Colour): VNode => (
                <th key={colour} scope="col">
                  <span class={`chip ${colour}`} />
                  {colourName(colour)}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>{termsOf(count).map(row)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">{t`Total`}</th>
            {cells((colour: Colour): string => numberOf(count[colour].total))}
          </tr>
        </tfoot>
      </table>
      {uncountedNotes(count, board).map(
        (note: string): VNode => (
          <p key={note} class="faint">
            {note}
          </p>
        ),
      )}
    </>
  );
}
