import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point, Size } from '../../platform/engine/values';
import { COLUMNS, pointNamed } from './geometry';

/** What a letter does while the board has the focus. It is given the focused point. */
export interface Shortcut {
  (point: Point): void;
  /** Takes back what it did. A shortcut that has this acts at once, since a digit can still overrule it. */
  revert?(): void;
  /** Holding the key down does it again. */
  repeats?: boolean;
}

export type Shortcuts = Readonly<Record<string, Shortcut>>;

/** For a shortcut that changes nothing, or nothing that `revert` cannot take back. */
export function instant(run: (point: Point) => void, revert: () => void = (): void => {}): Shortcut {
  return Object.assign((point: Point): void => run(point), { revert, repeats: true });
}

/** Longer than the gap between two keys of someone typing "q16", and short enough to feel like an answer. */
const DIGIT_WAIT_MS = 500;

/** Where the keyboard writes another script, such as Hangul, a key is known by its place. */
function latinKey({ key, code }: KeyboardEvent): string {
  return (/^(Process|[^\p{sc=Latin}\P{L}])$/u.test(key) && /^Key(.)$/.exec(code)?.[1]) || key;
}

interface LetterKeys {
  size: Size;
  shortcuts: Shortcuts | undefined;
  moveTo(point: Point): void;
}

/**
 * Tells shortcuts from typed points, which begin with the same letters: "p" passes, but "p16" goes to that point.
 * Gives a handler for every key on the board, which says whether it has used the key.
 */
export function useLetterKeys(keys: LetterKeys): (event: KeyboardEvent, point: Point) => boolean {
  const latest = useRef(keys);
  latest.current = keys;
  /** The start of a point's name, and how to take back what its letter did as a shortcut. */
  const typed = useRef<{ name: string; revert?(): void } | null>(null);
  const waiting = useRef<{ run(): void; timer: number } | null>(null);

  /** Gives the shortcut that was waiting to see whether a digit would follow. */
  function stopWaiting(): (() => void) | undefined {
    const run = waiting.current?.run;
    clearTimeout(waiting.current?.timer);
    waiting.current = null;
    return run;
  }
  useLayoutEffect((): (() => void) => (): void => void stopWaiting(), []);

  function takeDigit(name: string): void {
    stopWaiting();
    typed.current?.revert?.();
    typed.current = { name };
    const named = pointNamed(name, latest.current.size);
    if (named !== undefined) latest.current.moveTo(named);
  }

  return (event: KeyboardEvent, point: Point): boolean => {
    const key = latinKey(event);
    const { repeat } = event;
    // Some keyboards need Shift for their digits.
    if (key === 'Shift') return false;
    if (typed.current && /^\d$/.test(key)) {
      takeDigit(typed.current.name + key);
      return true;
    }
    const overdue = stopWaiting();
    overdue?.();
    // Enter after a lone letter confirms that letter, and places no stone as well.
    if (overdue && key === 'Enter') return true;

    const { size, shortcuts } = latest.current;
    const letter = key.toLowerCase();
    const shortcut = shortcuts?.[letter];
    const isColumn = [...COLUMNS.slice(0, size.width)].includes(key.toUpperCase());
    typed.current = isColumn ? { name: key.toUpperCase(), revert: shortcut?.revert } : null;
    if (!shortcut) return false;
    if (repeat && !shortcut.repeats) return true;
    if (isColumn && !shortcut.revert && !repeat) {
      const run = (): void => latest.current.shortcuts?.[letter]?.(point);
      waiting.current = { run, timer: window.setTimeout((): void => stopWaiting()?.(), DIGIT_WAIT_MS) };
    } else {
      shortcut(point);
    }
    return true;
  };
}
