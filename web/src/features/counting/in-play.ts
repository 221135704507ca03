// What the first screen holds of the count. The rest is loaded when play stops.

import { t } from '@lingui/core/macro';
import type { ComponentType } from 'preact';
import type { Game } from '../../platform/engine/game-calls';
import type { Point } from '../../platform/engine/values';
import { withWords } from '../../platform/messages/language';
import { type Mark, markAll } from '../../ui/board/marks';
import { onDemand } from '../../ui/layout/on-demand';
import type { Session } from '../session/session';

/** What play was resumed over. */
export function doubtMarks({ contested, openBorders }: Game): Mark[] {
  return [
    ...contested.map((point: Point): Mark => ({ point, shape: 'label', label: '?', meaning: t`in doubt` })),
    ...markAll(openBorders, 'cross', t`open border`),
  ];
}

export const StopOffer = onDemand(
  async (): Promise<ComponentType<{ session: Session }>> => (await import('./stop-offer')).StopOffer,
);

export function askAboutPoint(session: Session, point: Point): void {
  session.attempt(
    async (): Promise<void> => (await withWords(import('./reasons'))).explainPoint(session, point),
  );
}

export function askForScore(session: Session): void {
  session.attempt(async (): Promise<void> => (await withWords(import('./score'))).announceScore(session));
}
