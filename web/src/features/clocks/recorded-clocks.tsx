import type { VNode } from 'preact';
import type { Clocks, TimesLeft } from '../../platform/engine/clock-values';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { ClockFace } from './clock-face';
import { clockName, overtimeLabel } from './clock-words';

/** The clocks as a record says that they stood. Nothing for a record without times. */
export function RecordedClocks({ clocks, timeLeft }: { clocks: Clocks; timeLeft: TimesLeft }): VNode | null {
  if (!timeLeft.black && !timeLeft.white) return null;
  const face = (colour: Colour): VNode | null => {
    const [rules, left] = [clocks[colour], timeLeft[colour]];
    return (
      left && (
        <ClockFace
          key={colour}
          label={clockName(colour)}
          left={left}
          overtime={rules ? overtimeLabel(rules, left) : ''}
          colour={colour}
        />
      )
    );
  };
  return <div class="clocks">{COLOURS.map(face)}</div>;
}
