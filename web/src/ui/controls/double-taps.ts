/** Two presses this close in time and place are one gesture. It is the usual double-click time on desktops. */
const DOUBLE_TAP_MS = 500;
/** About half the width of a fingertip. */
const DOUBLE_TAP_PIXELS = 24;

const CONTROLS = 'button, a, [role=gridcell]';

interface Press {
  click: PointerEvent;
  control: Element;
  name: string | null;
}

/** A mouse counts its own clicks, and the keyboard makes no double taps. */
function isOneGesture(first: PointerEvent, second: PointerEvent, isTouch: boolean): boolean {
  const isSoon = second.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
  if (!isTouch) return second.detail === 2 || (second.detail > 2 && isSoon);
  return (
    isSoon && Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS
  );
}

/** Two taps on the board are two choices of a point, and a button may say that it is made to be pressed again. */
function isMeantTwice(first: Press, second: Press): boolean {
  if (first.control.matches('[role=gridcell]')) return second.control.matches('[role=gridcell]');
  return (
    first.control === second.control &&
    first.name === second.name &&
    second.control.hasAttribute('data-repeats')
  );
}

/**
 * The second half of a double tap presses nothing: not what the first half has put under the finger, nor the same
 * button, whose meaning may have changed. Holding Enter down does not press again either.
 */
export function guardDoubleTaps(root: HTMLElement): void {
  let last: Press | undefined;
  // Safari's and Firefox's clicks do not say that they came from a finger, but their pointer events do.
  let isFingerDown = false;

  function screenClick(click: PointerEvent): void {
    const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
    const press = control ? { click, control, name: control.textContent } : undefined;
    const isTouch = click.pointerType === 'touch' || (isFingerDown && click.detail > 0);
    if (last && isOneGesture(last.click, click, isTouch) && !(press && isMeantTwice(last, press))) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      last = press;
    }
  }

  function screenKey(event: KeyboardEvent): void {
    const isHeldOnButton =
      event.target instanceof Element && event.target.matches('button:not([data-repeats]), a');
    if (event.repeat && event.key === 'Enter' && isHeldOnButton) event.preventDefault();
  }

  root.addEventListener('pointerdown', ({ pointerType }: PointerEvent): void => {
    isFingerDown = pointerType === 'touch';
  });
  root.addEventListener('click', screenClick, { capture: true });
  root.addEventListener('keydown', screenKey, { capture: true });
}
