import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Size } from '../../platform/engine/values';
import { COLUMNS, pointNamed } from './geometry';

/** What a letter does while the board has the focus. It is given the focused point. */
export interface Shortcut {
  (point: Point): void;
  isHarmless?: boolean;
}

export type Shortcuts = Readonly<Record<string, Shortcut>>;

/** Marks a shortcut that changes nothing lasting, so that it need not wait to see whether a digit follows. */
export function harmless(shortcut: (point: Point) => void): Shortcut {
  return Object.assign((point: Point): void => shortcut(point), { isHarmless: true });
}

/** Longer than the gap between two keys of someone typing "q16", and short enough to feel like an answer. */
const DIGIT_WAIT_MS = 450;

interface LetterKeys {
  size: Size;
  shortcuts: Shortcuts | undefined;
  moveTo(point: Point): void;
}

/**
 * Tells shortcuts from typed coordinates, which begin with the same letters: "p" passes, but "p16" goes to that
 * point. Gives a handler for every key on the board, which says whether it has used the key.
 */
export function useLetterKeys(keys: LetterKeys): (event: KeyboardEvent, point: Point) => boolean {
  const latest = useRef(keys);
  latest.current = keys;
  const typed = useRef('');
  const waiting = useRef<{ run(): void; timer: number } | null>(null);

  function stopWaiting(): (() => void) | undefined {
    const run = waiting.current?.run;
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
    return run;
  }
  useLayoutEffect((): (() => void) => (): void => void stopWaiting(), []);

  return ({ key, repeat }: KeyboardEvent, point: Point): boolean => {
    const { size, shortcuts, moveTo } = latest.current;
    // Some keyboards need Shift for their digits.
    if (key === 'Shift') return false;
    if (typed.current && /^\d$/.test(key)) {
      stopWaiting();
      typed.current += key;
      const named = pointNamed(typed.current, size);
      if (named !== undefined) moveTo(named);
      return true;
    }
    stopWaiting()?.();
    typed.current = key.length === 1 && COLUMNS.includes(key.toUpperCase()) ? key.toUpperCase() : '';
    const letter = key.toLowerCase();
    const shortcut = shortcuts?.[letter];
    if (shortcut?.isHarmless) {
      shortcut(point);
    } else if (shortcut && !repeat) {
      const run = (): void => latest.current.shortcuts?.[letter]?.(point);
      waiting.current = { run, timer: window.setTimeout((): void => stopWaiting()?.(), DIGIT_WAIT_MS) };
    }
    return shortcut !== undefined;
  };
}
