import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Session } from '../play/session';
import { levelsText } from '../text/levels';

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
    const seconds = (performance.now() - since) / 1000;
    since = null;
    const before = session.game.peek().secondsLeft ?? 0;
    session.spend(seconds);
    const left = session.game.peek().secondsLeft ?? 0;
    if (left > 0 && WARNINGS.some((mark: number): boolean => left <= mark && mark < before)) {
      session.announcer.add(levelsText.timeLeft(Math.ceil(left)));
    }
    wind();
  }

  function wind(): void {
    const { isClockRunning, secondsLeft } = session.game.peek();
    if (!isClockRunning || document.hidden) {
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

  const unsubscribe = session.game.subscribe(wind);
  session.beforeChange = charge;
  document.addEventListener('visibilitychange', onVisibility);
  return (): void => {
    charge();
    clearTimeout(timer);
    unsubscribe();
    session.beforeChange = undefined;
    document.removeEventListener('visibilitychange', onVisibility);
  };
}

export function Clock({ session }: { session: Session }): VNode {
  useLayoutEffect((): (() => void) => keepTime(session), [session]);
  const { secondsLeft, isClockRunning } = session.game.value;
  const left = secondsLeft ?? 0;
  const look = `clock${isClockRunning ? ' running' : ''}${left <= Math.max(...WARNINGS) ? ' low' : ''}`;
  return (
    <p class={look} role="timer" aria-label={levelsText.yourClock}>
      {clockFace(left)}
    </p>
  );
}
