import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../features/session/session';

/** The seconds left at which the player is warned. */
const WARNINGS = [60, 10];

/** "9:05". It reads 0:00 only when the time is gone. */
export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/**
 * Reports the time that passes in sight of the player, until what it returns is called.
 * Whether it counts, and what happens at zero, is the engine's business.
 */
function keepTime(session: Session): () => void {
  let since: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function charge(): void {
    clearTimeout(timer);
    if (since === null) return;
    const spent = (performance.now() - since) / 1000;
    since = null;
    const before = session.game.peek().secondsLeft ?? 0;
    session.spend(spent);
    const left = session.game.peek().secondsLeft ?? 0;
    if (left > 0 && WARNINGS.some((mark: number): boolean => left <= mark && mark < before)) {
      const seconds = Math.ceil(left);
      session.announcer.add(plural(seconds, { one: '# second left.', other: '# seconds left.' }), 'clock');
    }
    wind();
  }

  function wind(): void {
    const { isClockRunning, secondsLeft } = session.game.peek();
    if (!isClockRunning || document.hidden || session.slot.isElsewhere.peek()) {
      since = null;
    } else if (since === null) {
      since = performance.now();
      clearTimeout(timer);
      timer = setTimeout(charge, Math.ceil(((secondsLeft ?? 0) % 1 || 1) * 1000));
    }
  }

  function onVisibility(): void {
    charge();
    wind();
  }

  const subscriptions = [session.game.subscribe(wind), session.slot.isElsewhere.subscribe(wind)];
  session.beforeChange = charge;
  document.addEventListener('visibilitychange', onVisibility);
  return (): void => {
    charge();
    clearTimeout(timer);
    for (const unsubscribe of subscriptions) unsubscribe();
    session.beforeChange = undefined;
    document.removeEventListener('visibilitychange', onVisibility);
  };
}

export function Clock({ session }: { session: Session }): VNode {
  useLayoutEffect((): (() => void) => keepTime(session), [session]);
  const { secondsLeft, isClockRunning } = session.game.value;
  const left = secondsLeft ?? 0;
  const look = `clock${isClockRunning && !session.slot.isElsewhere.value ? ' running' : ''}${left <= Math.max(...WARNINGS) ? ' low' : ''}`;
  return (
    <p class={look} role="timer" aria-label={t`Your clock`}>
      {clockFace(left)}
    </p>
  );
}
