import { computed } from '@preact/signals';
import { networkProgress } from '../../platform/engine/network';
import type { Colour } from '../../platform/engine/values';
import type { Session } from '../session/session';
import { countDown } from './count-down';

/** The player has pressed Pass and it is being checked, or has asked for help that needs a download first. */
function isKeptWaiting({ overlay }: Session): boolean {
  const shown = overlay.value;
  return shown?.kind === 'passCheck' || (shown?.isWaiting === true && networkProgress.value !== null);
}

/** The person who is using their time. A bot is charged for its move once that is found. */
export function personOnTheClock(session: Session): Colour | null {
  const { runningClock, awaited, setup } = session.game.value;
  const isStopped =
    session.isPaused.value ||
    session.slot.isElsewhere.value ||
    (!setup.strictClock && isKeptWaiting(session));
  return awaited.what === 'personsMove' && !isStopped ? runningClock : null;
}

/**
 * Reports the time that passes in sight of the player, once a second and before each change to the game, until
 * what it returns is called. What that does to a clock is the engine's business.
 */
export function keepTime(session: Session): () => void {
  const thinker = computed((): Colour | null => personOnTheClock(session));
  let since: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function charge(): void {
    clearTimeout(timer);
    if (since === null) return;
    const spent = (performance.now() - since) / 1000;
    since = null;
    const { runningClock, setup, timeLeft } = session.game.peek();
    session.spend(spent);
    if (!runningClock) return;
    const after = session.game.peek();
    const [rules, before, left] = [
      setup.clocks[runningClock],
      timeLeft[runningClock],
      after.timeLeft[runningClock],
    ];
    if (after.phase === 'playing' && rules && before && left) countDown(session, rules, before, left);
  }

  function wind(): void {
    const colour = document.hidden ? null : thinker.peek();
    clearTimeout(timer);
    if (!colour) {
      since = null;
      return;
    }
    since ??= performance.now();
    const seconds = (session.game.peek().timeLeft[colour]?.seconds ?? 0) - (performance.now() - since) / 1000;
    // It wakes just as the face must change.
    timer = setTimeout(tick, Math.ceil((seconds % 1 || 1) * 1000));
  }

  function tick(): void {
    charge();
    wind();
  }

  /** A move has been charged already. A pause, or a wait, has not. */
  function onThinker(): void {
    if (session.game.peek().awaited.what === 'personsMove' && !thinker.peek()) charge();
    wind();
  }

  const subscriptions = [thinker.subscribe(onThinker), session.game.subscribe(wind)];
  session.beforeChange = tick;
  document.addEventListener('visibilitychange', tick);
  return (): void => {
    for (const unsubscribe of subscriptions) unsubscribe();
    charge();
    session.beforeChange = undefined;
    document.removeEventListener('visibilitychange', tick);
  };
}
