import { t } from '@lingui/core/macro';
import type { Game } from '../../platform/engine/game-calls';
import { gameThinker } from '../../platform/engine/thinker';
import { estimate } from '../../platform/engine/thinking-calls';
import { sentences } from '../../platform/messages/formats';
import { leadWords } from '../go-words/results';
import type { Aid, Found } from '../session/aid';

/** Ownership and the lead. */
export const ESTIMATE: Aid = {
  kind: 'estimate',
  waitingWords: (): string => t`Estimating…`,
  async find({ position }: Game, signal: AbortSignal): Promise<Found> {
    const { ownership, blackLead } = await estimate(gameThinker, { position }, { network: 'wanted', signal });
    return { ownership, words: sentences(t`Estimate:`, leadWords(blackLead)) };
  },
};
