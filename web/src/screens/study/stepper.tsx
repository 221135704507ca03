import { t } from '@lingui/core/macro';
import type { TargetedEvent, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { instant, type Shortcut, type Shortcuts } from '../../ui/board/shortcuts';

export interface Steps {
  index: number;
  last: number;
  /** Only ever given an index from 0 to `last`. */
  onStep(index: number): void;
}

function stepTo({ index, last, onStep }: Steps, wanted: number): void {
  if (wanted !== index && wanted >= 0 && wanted <= last) onStep(wanted);
}

/** For the board, where the arrows are taken. */
export function stepShortcuts(steps: Steps): Shortcuts {
  const step = (by: number): Shortcut =>
    instant(
      (): void => stepTo(steps, steps.index + by),
      (): void => steps.onStep(steps.index),
    );
  return { b: step(-1), f: step(1) };
}

/** Buttons and a slider, and the arrow keys wherever they mean nothing else. */
export function Stepper(steps: Steps): VNode {
  const { index, last } = steps;

  useLayoutEffect((): (() => void) => {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const wanted = targets[event.key];
      const isTaken = event.target instanceof Element && event.target.matches('input, select, textarea');
      if (wanted === undefined || isTaken || event.defaultPrevented) return;
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      stepTo(steps, wanted);
    };
    addEventListener('keydown', onKeyDown);
    return (): void => removeEventListener('keydown', onKeyDown);
  });

  const button = (label: string, wanted: number, icon: string): VNode => (
    <button
      type="button"
      aria-label={label}
      data-repeats
      aria-disabled={wanted === index || wanted < 0 || wanted > last || undefined}
      onClick={(): void => stepTo(steps, wanted)}
    >
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
  return (
    <div class="stepper">
      {button(t`To the start`, 0, 'M-4-5V5M4-5L-1 0L4 5')}
      {button(t`Previous move`, index - 1, 'M2-5L-3 0L2 5')}
      <input
        type="range"
        min={0}
        max={last}
        value={index}
        aria-label={t`Move`}
        aria-valuetext={t`${index} of ${last}`}
        onInput={(event: TargetedEvent<HTMLInputElement>): void =>
          stepTo(steps, event.currentTarget.valueAsNumber)
        }
      />
      {button(t`Next move`, index + 1, 'M-2-5L3 0L-2 5')}
      {button(t`To the end`, last, 'M4-5V5M-4-5L1 0L-4 5')}
    </div>
  );
}
