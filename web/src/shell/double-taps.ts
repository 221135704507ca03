/** Two touches this close in time and place are one gesture. A mouse counts its own clicks. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

function nameOf(control: Element | null): string | null | undefined {
  return control?.getAttribute('aria-label') ?? control?.textContent;
}

function continues(first: PointerEvent, second: PointerEvent): boolean {
  if (second.pointerType !== 'touch') return second.detail > 1;
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PIXELS;
}

/** A button often gives its place to something else, which the second half of a double tap must not press. */
export function guardDoubleTaps(root: HTMLElement): void {
  let last: { click: PointerEvent; name: ReturnType<typeof nameOf> } | undefined;
  const screen = (click: PointerEvent): void => {
    const control = (click.target as Element).closest('button, a');
    const name = nameOf(control);
    if (last && name !== last.name && continues(last.click, click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = control ? { click, name } : undefined;
    }
  };
  root.addEventListener('click', screen, { capture: true });
}
