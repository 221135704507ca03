import type { Game } from '../engine/game';
import type { Aid, Found } from '../play/aid';
import { countingText } from '../text/counting';
import { estimate } from '../thinking/calls';
import { gameThinker } from '../thinking/thinker';

/** Ownership and the lead. */
export const ESTIMATE: Aid = {
  kind: 'estimate',
  waitingWords: countingText.estimating,
  async find({ position }: Game, signal: AbortSignal): Promise<Found> {
    const { ownership, blackLead } = await estimate(gameThinker, { position }, { network: 'wanted', signal });
    return { ownership, words: countingText.estimate(blackLead) };
  },
};
