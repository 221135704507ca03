/** For a button that is about to vanish: the keyboard goes on from the board's cursor. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
}
