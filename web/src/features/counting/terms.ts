// The terms of a count, in the words of the rules that it was made under.

import { plural, t } from '@lingui/core/macro';
import type { Count, Sum } from '../../platform/engine/game-calls';
import { numberOf } from '../../platform/messages/formats';

export interface Term {
  name: Exclude<keyof Sum, 'total'>;
  label: string;
  /** What a player who has not met the term needs to know. */
  meaning?: string;
  /** With its amount, for a list that is read out. */
  spoken(amount: number): string;
}

function everyTerm(): Term[] {
  return [
    {
      name: 'stones',
      label: t`Stones`,
      spoken: (stones: number): string => plural(stones, { one: '# stone', other: '# stones' }),
    },
    {
      name: 'territory',
      label: t`Territory`,
      spoken: (territory: number): string => t`${territory} of territory`,
    },
    {
      name: 'prisoners',
      label: t`Prisoners`,
      meaning: t`The other side’s captured and dead stones`,
      spoken: (stones: number): string => plural(stones, { one: '# prisoner', other: '# prisoners' }),
    },
    {
      name: 'passStones',
      label: t`Pass stones`,
      meaning: t`Each pass hands one over, and White passes last`,
      spoken: (stones: number): string => plural(stones, { one: '# pass stone', other: '# pass stones' }),
    },
    {
      name: 'refund',
      label: t`Given back`,
      meaning: t`Stones played only to settle what is dead`,
      spoken: (points: number): string => t`${points} given back`,
    },
    {
      name: 'compensation',
      label: t`Compensation`,
      meaning: t`For Black’s handicap stones`,
      spoken: (points: number): string => t`${points} of compensation`,
    },
    {
      name: 'komi',
      label: t`Komi`,
      spoken: (komi: number): string => t`${{ komi: numberOf(komi) }} komi`,
    },
  ];
}

/** Whether every count of this kind has the term, even at zero. */
export function isBasic({ name }: Term, { countedBy }: Count): boolean {
  return name === 'territory' || name === (countedBy === 'area' ? 'stones' : 'prisoners');
}

export function termsOf(count: Count): Term[] {
  return everyTerm().filter(
    (term: Term): boolean =>
      isBasic(term, count) || count.black[term.name] !== 0 || count.white[term.name] !== 0,
  );
}
