// What is remembered while the player goes from one problem to the next.

import type { ComponentType, VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Theme } from '../../platform/engine/choice-calls';
import { whole } from '../../platform/engine/values';
import { focusBoard } from '../../ui/controls/focus';

/** Kept with the browser's history entry, so that a reload shows the same board, and the address stays a plain link. */
const Run = v.object({
  orientation: v.optional(whole(0, 15)),
  /** Where "Next problem" leads. */
  next: v.optional(v.pipe(v.string(), v.startsWith('#/problems'))),
  occasion: v.optional(v.picklist(['due', 'theme'])),
});
export type Run = v.InferOutput<typeof Run>;

export function currentRun(): Run {
  return v.is(Run, history.state) ? history.state : {};
}

interface Visit {
  /** The ids that the player has gone on from. What was skipped is not set again until the next visit. */
  left: Set<string>;
  lastTheme?: Theme;
  hasPressedNext: boolean;
}

export const visit: Visit = { left: new Set(), hasPressedNext: false };

/** The next problem takes this one's place in the browser's history, so that Back leaves the run. */
export function goOn(from: { id: string; theme?: Theme }, address: string): void {
  visit.left.add(from.id);
  visit.lastTheme = from.theme;
  visit.hasPressedNext = true;
  location.replace(address);
}

/** A screen that has been chosen by chance or by the queue, and takes an address of its own once it shows. */
export function pinned(address: string, run: Run, view: () => VNode): ComponentType {
  return (): VNode => {
    useLayoutEffect((): void => history.replaceState(run, '', address), []);
    // Whoever goes on by keyboard stays on the board.
    useEffect((): void => {
      if (visit.hasPressedNext) focusBoard();
      visit.hasPressedNext = false;
    }, []);
    return view();
  };
}
