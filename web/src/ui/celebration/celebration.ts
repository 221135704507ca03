import { useEffect, useRef } from 'preact/hooks';

async function celebrate(): Promise<void> {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const { burstOver } = await import('./burst');
  const board = document.querySelector('.board');
  if (board) await burstOver(board);
}

/** Celebrates on the screen's board when `isWon` becomes true. A win that was there already is not news. */
export function useCelebration(isWon: boolean): void {
  const wasWon = useRef(isWon);
  useEffect((): void => {
    // A win is no less a win if this fails to load.
    if (isWon && !wasWon.current) celebrate().catch((): void => {});
    wasWon.current = isWon;
  }, [isWon]);
}
