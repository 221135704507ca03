import { plural, select, t } from '@lingui/core/macro';
import type { Rank, Rating } from '../../platform/engine/rank-calls';

/** As a label, such as "12 kyu". */
export function rankName({ grade, number }: Rank): string {
  return select(grade, {
    belowKyu: `below ${number} kyu`,
    kyu: `${number} kyu`,
    // A plural, so that a language can name the first dan apart: 初段.
    dan: plural(number, { other: '# dan' }),
    other: `above ${number} dan`,
  });
}

/** Such as "about 12 kyu". */
function roughRankName(rank: Rank): string {
  return rank.grade === 'kyu' || rank.grade === 'dan' ? t`about ${{ rank: rankName(rank) }}` : rankName(rank);
}

export function rankRangeName({ low, high }: { low: Rank; high: Rank }): string {
  const [weakest, strongest] = [rankName(low), rankName(high)];
  return weakest === strongest ? roughRankName(low) : t`${weakest} to ${strongest}`;
}

export function ownRankLabel(rating: Rating): string {
  return rating.isProvisional
    ? t`Your rank so far: ${{ range: rankRangeName(rating) }}`
    : t`Your rank: ${{ rank: roughRankName(rating.rank) }}`;
}

export function ownRankWords(rating: Rating): string {
  return rating.isProvisional
    ? t`Your rank so far: ${{ range: rankRangeName(rating) }}.`
    : t`Your rank: ${{ rank: roughRankName(rating.rank) }}.`;
}
