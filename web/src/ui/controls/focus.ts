import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For the heading of a view that replaces another at one address: the eye and the keyboard start there. */
export function useHeadingFocus(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect((): void => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

const CURSOR = '[role=gridcell][tabindex="0"]';

let isUsingPointer = false;

/** The keyboard goes on from the board's cursor. After a click it does not, since Space is then meant to scroll. */
export function focusBoard(): void {
  const cursor = isUsingPointer ? null : document.querySelector<HTMLElement>(CURSOR);
  (cursor ?? document.querySelector('main'))?.focus({ preventScroll: true });
}

/** For a control that acts on something far up the page. The keyboard's focus must stay in view, so a key does not scroll. */
export function revealToPointer(selector: string): void {
  if (isUsingPointer) document.querySelector(selector)?.scrollIntoView({ block: 'nearest' });
}

export function revealBoard(): void {
  revealToPointer('.board-table .board');
}

/** Escape leads back to the board from anywhere on a screen that has one. */
export function escapeToBoard(root: HTMLElement): void {
  root.addEventListener('keydown', ({ key, isComposing }: KeyboardEvent): void => {
    if (key === 'Escape' && !isComposing)
      document.querySelector<HTMLElement>(`.board-screen ${CURSOR}`)?.focus();
  });
}

/** Many controls vanish when they have done their work, which would drop a screen reader at the top of the page. */
export function rescueLostFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  for (const type of ['pointerdown', 'keydown']) {
    root.addEventListener(type, (): void => {
      isUsingPointer = type === 'pointerdown';
    });
  }
  root.addEventListener('focusin', (): void => {
    focused = document.activeElement;
  });
  new MutationObserver((): void => {
    if (!focused || focused.isConnected) return;
    focused = null;
    // In a frame, the focus may rightly be in the page around it.
    if (document.activeElement === document.body && document.hasFocus()) focusBoard();
  }).observe(root, { childList: true, subtree: true });
}
