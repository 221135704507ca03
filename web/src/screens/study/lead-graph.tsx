import { plural, select, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { roundedLead } from '../../features/go-words/results';
import { leadsOf, momentsOf, type Review } from '../../features/reviews/stored-review';
import type { GradedMove, Study } from '../../platform/engine/coach-values';
import { numberOf } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { revealToPointer } from '../../ui/controls/focus';

interface LeadGraphProps {
  review: Review;
  current: number;
  onChoose(moves: number): void;
}

/** Half the graph's height, in points: at least this, so that a close game looks close. */
const LEAST_RANGE = 10;

function graphWords(blackLead: number): string {
  const { leader, points } = roundedLead(blackLead);
  return select(leader, {
    black: `Graph of the lead. At the end: Black leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    white: `Graph of the lead. At the end: White leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    other: 'Graph of the lead. At the end: The game is about even.',
  });
}

const showsChance = signal(false);

interface Plot {
  /** For the positions from the start, as far as they are known: from -1, White's, to 1, Black's. */
  heights: number[];
  top: string;
  bottom: string;
  words: string;
}

function leadPlot(review: Review): Plot {
  const leads = leadsOf(review);
  const gap = leads.indexOf(undefined);
  const known = leads.slice(0, gap < 0 ? undefined : gap).map(Number);
  const widest = known.reduce(
    (most: number, lead: number): number => Math.max(most, Math.abs(lead)),
    LEAST_RANGE,
  );
  const range = Math.ceil(widest / LEAST_RANGE) * LEAST_RANGE;
  return {
    heights: known.map((lead: number): number => lead / range),
    top: t`Black +${range}`,
    bottom: t`White +${range}`,
    words: gap < 0 ? graphWords(known.at(-1) ?? 0) : t`Graph of the lead, not yet complete`,
  };
}

function chancePlot(wins: readonly number[]): Plot {
  const chance = numberOf(wins.at(-1) ?? 0, { style: 'percent' });
  return {
    heights: wins.map((win: number): number => 2 * win - 1),
    top: t`Black wins`,
    bottom: t`White wins`,
    words: t`Graph of Black’s chance of winning. At the end: ${chance}.`,
  };
}

/**
 * Black is ink above the line, and White is paper below it. Each moment is a dot, and each other mistake a tick on
 * its side's edge. The slider does the graph's job for the keyboard.
 */
export function LeadGraph({ review, current, onChoose }: LeadGraphProps): VNode {
  const { wins, grades = [] } = review;
  const { heights, top, bottom, words } = wins && showsChance.value ? chancePlot(wins) : leadPlot(review);
  const last = Math.max(1, review.glances.length - 1);
  const x = (moves: number): number => (100 * moves) / last;
  const y = (height: number): number => 50 - 46 * height;
  const curve = heights.map((height: number, moves: number): string => `L${x(moves)} ${y(height)}`).join('');
  const area = `M0 50${curve}V50Z`;

  function choose(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (event.type === 'pointermove' && event.buttons === 0) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const moves = Math.round(Math.min(1, Math.max(0, (event.clientX - left) / width)) * last);
    if (moves !== current) onChoose(moves);
  }

  const tick = ({ number, colour, grade }: GradedMove): VNode | false => {
    const length = grade === 'blunder' ? 10 : 5;
    const [y1, y2] = colour === 'black' ? [0, length] : [100, 100 - length];
    return (
      (grade === 'mistake' || grade === 'blunder') && (
        <line
          key={number}
          class="slip"
          x1={`${x(number)}%`}
          x2={`${x(number)}%`}
          y1={`${y1}%`}
          y2={`${y2}%`}
        />
      )
    );
  };

  return (
    <svg class="lead-graph" role="img" aria-label={words} onPointerUp={choose} onPointerMove={choose}>
      <svg aria-hidden="true" height="50%" viewBox="0 0 100 50" preserveAspectRatio="none">
        <path class="lead-black" d={area} />
      </svg>
      <svg aria-hidden="true" y="50%" height="50%" viewBox="0 50 100 50" preserveAspectRatio="none">
        <path class="lead-white" d={area} />
      </svg>
      <line class="lead-even" x2="100%" y1="50%" y2="50%" />
      {grades.map(tick)}
      <line class="lead-now" x1={`${x(current)}%`} x2={`${x(current)}%`} y2="100%" />
      <text x="6" y="14">
        {top}
      </text>
      <text x="6" y="100%" dy="-6">
        {bottom}
      </text>
      {momentsOf(review).map(
        ({ moveNumber }: Study): VNode => (
          <circle key={moveNumber} cx={`${x(moveNumber)}%`} cy={`${y(heights[moveNumber] ?? 0)}%`} r="4" />
        ),
      )}
    </svg>
  );
}

export function ChanceButton(): VNode {
  const toggle = (): void => {
    showsChance.value = !showsChance.value;
    revealToPointer('.lead-graph');
  };
  return <Button pressed={showsChance.value} onClick={toggle}>{t`Graph the winning chance`}</Button>;
}
