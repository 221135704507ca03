import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dateOf, numberOf } from '../../platform/messages/formats';

export interface Rated {
  time: number;
  rating: number;
}

const PLOT = { left: 44, right: 296, top: 10, bottom: 70 };
/** A small change is not stretched over the whole height. */
const LEAST_SPAN = 200;

/** The problem rating after each first try, oldest first. There must be two or more. */
export function RatingPlot({ steps }: { steps: readonly Rated[] }): VNode | null {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return null;
  const ratings = steps.map(({ rating }: Rated): number => rating);
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings, lowest + LEAST_SPAN);
  const x = (step: number): number => PLOT.left + ((PLOT.right - PLOT.left) * step) / (steps.length - 1);
  const y = (rating: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - lowest)) / (highest - lowest);
  const [from, to] = [dateOf(first.time), dateOf(last.time)];
  return (
    <svg
      viewBox="0 0 300 90"
      role="img"
      aria-label={t`Your problem rating went from ${{ before: numberOf(first.rating) }} on ${from} to ${{ after: numberOf(last.rating) }} on ${to}.`}
    >
      {[lowest, highest].map(
        (rating: number): VNode => (
          <g key={rating}>
            <path class="rank" d={`M${PLOT.left} ${y(rating)}H${PLOT.right}`} />
            <text x={PLOT.left - 6} y={y(rating) + 4}>
              {numberOf(rating)}
            </text>
          </g>
        ),
      )}
      <polyline
        points={ratings.map((rating: number, step: number): string => `${x(step)},${y(rating)}`).join(' ')}
      />
      <text class="first-day" x={PLOT.left} y="86">
        {from}
      </text>
      <text x={PLOT.right} y="86">
        {to}
      </text>
    </svg>
  );
}
