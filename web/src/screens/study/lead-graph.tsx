import { plural, select, t } from '@lingui/core/macro';
import type { TargetedPointerEvent, VNode } from 'preact';
import { roundedLead } from '../../features/go-words/results';
import type { Study } from '../../platform/engine/coach-values';

interface LeadGraphProps {
  /** Black's lead after each number of moves, where it is known. */
  leads: readonly (number | undefined)[];
  moments: readonly Study[];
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

/** Black's lead is ink above the line, and White's is paper below it. The slider does its job for the keyboard. */
export function LeadGraph({ leads, moments, current, onChoose }: LeadGraphProps): VNode {
  const gap = leads.indexOf(undefined);
  const known = leads.slice(0, gap < 0 ? undefined : gap).map(Number);
  const last = Math.max(1, leads.length - 1);
  const widest = known.reduce(
    (most: number, lead: number): number => Math.max(most, Math.abs(lead)),
    LEAST_RANGE,
  );
  const range = Math.ceil(widest / LEAST_RANGE) * LEAST_RANGE;
  const x = (moves: number): number => (100 * moves) / last;
  const y = (lead: number): number => 50 - (46 * lead) / range;
  const curve = known.map((lead: number, moves: number): string => `L${x(moves)} ${y(lead)}`).join('');
  const area = `M0 50${curve}V50Z`;

  function choose(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (event.type === 'pointermove' && event.buttons === 0) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const moves = Math.round(Math.min(1, Math.max(0, (event.clientX - left) / width)) * (leads.length - 1));
    if (moves !== current) onChoose(moves);
  }

  return (
    <svg
      class="lead-graph"
      role="img"
      aria-label={gap < 0 ? graphWords(known.at(-1) ?? 0) : t`Graph of the lead, not yet complete`}
      onPointerUp={choose}
      onPointerMove={choose}
    >
      <svg aria-hidden="true" height="50%" viewBox="0 0 100 50" preserveAspectRatio="none">
        <path class="lead-black" d={area} />
      </svg>
      <svg aria-hidden="true" y="50%" height="50%" viewBox="0 50 100 50" preserveAspectRatio="none">
        <path class="lead-white" d={area} />
      </svg>
      <line class="lead-even" x2="100%" y1="50%" y2="50%" />
      <text x="6" y="14">{t`Black +${range}`}</text>
      <text x="6" y="100%" dy="-6">{t`White +${range}`}</text>
      <line class="lead-now" x1={`${x(current)}%`} x2={`${x(current)}%`} y2="100%" />
      {moments.map(
        ({ moveNumber }: Study): VNode => (
          <circle key={moveNumber} cx={`${x(moveNumber)}%`} cy={`${y(leads[moveNumber] ?? 0)}%`} r="4" />
        ),
      )}
    </svg>
  );
}
