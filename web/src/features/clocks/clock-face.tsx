import './clocks.css';
import type { VNode } from 'preact';
import type { TimeLeft } from '../../platform/engine/clock-values';
import type { Colour } from '../../platform/engine/values';
import { clockFace } from '../go-words/time';

interface ClockFaceProps {
  label: string;
  left: TimeLeft;
  /** What follows the time, such as the periods left. */
  overtime: string;
  /** Shown as a stone, where there are two clocks to tell apart. */
  colour?: Colour;
  isRunning?: boolean;
  isLow?: boolean;
}

export function ClockFace({ label, left, overtime, colour, isRunning, isLow }: ClockFaceProps): VNode {
  return (
    <p class={`clock${isRunning ? ' running' : ''}${isLow ? ' low' : ''}`} role="timer" aria-label={label}>
      {colour && <span class={`chip ${colour}`} />}
      <span class="clock-time">{clockFace(left.seconds)}</span>
      {overtime && <span class="clock-overtime"> {overtime}</span>}
    </p>
  );
}
