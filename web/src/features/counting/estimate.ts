import { plural, select, t } from '@lingui/core/macro';
import type { Game } from '../../platform/engine/game-calls';
import { estimate } from '../../platform/engine/thinking-calls';
import { roundedLead } from '../go-words/results';
import type { Aid, Found } from '../session/aid';

function estimateWords(blackLead: number): string {
  const { leader, points } = roundedLead(blackLead);
  return select(leader, {
    black: `Estimate: Black leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    white: `Estimate: White leads by about ${plural(points, { one: '# point', other: '# points' })}.`,
    other: 'Estimate: The game is about even.',
  });
}

/** Ownership and the lead. */
export const ESTIMATE: Aid = {
  kind: 'estimate',
  waitingWords: (): string => t`Estimating…`,
  async find({ position }: Game, signal: AbortSignal): Promise<Found> {
    const { ownership, blackLead } = await estimate({ position }, { network: 'wanted', signal });
    return { ownership, words: estimateWords(blackLead) };
  },
};
