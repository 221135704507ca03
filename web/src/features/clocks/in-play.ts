// What the first screen holds of the clocks. The rest is loaded for the first timed game.

import type { ComponentType } from 'preact';
import type { Game } from '../../platform/engine/game-calls';
import { withWords } from '../../platform/messages/language';
import { instant, type Shortcuts } from '../../ui/board/shortcuts';
import { onDemand } from '../../ui/layout/on-demand';
import type { Session } from '../session/session';

export const GameClocks = onDemand(
  async (): Promise<ComponentType<{ session: Session }>> => (await import('./game-clocks')).GameClocks,
);

export function isTimed({ timeLeft }: Game): boolean {
  return timeLeft.black !== null || timeLeft.white !== null;
}

export function clockShortcuts(session: Session): Shortcuts {
  const announce = async (): Promise<void> =>
    (await withWords(import('./game-clocks'))).announceClocks(session);
  return { c: instant((): void => session.attempt(announce)), z: (): void => session.pause() };
}
