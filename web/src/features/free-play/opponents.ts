import { t } from '@lingui/core/macro';
import { isCaptureGo } from '../../platform/engine/values';
import type { Option } from '../../ui/controls/controls';
import { botName } from '../go-words/players';
import { MATCH_ME } from '../match-me/history';
import { SECOND_PERSON } from './next-game';

function botOptions(...bots: string[]): Option<string>[] {
  return bots.map((bot: string): Option<string> => ({ value: bot, label: botName(bot) }));
}

/** Capture Go has opponents of its own. */
export function opponentOptions(game: { rules: string }): Option<string>[] {
  const computers = isCaptureGo(game)
    ? botOptions('capture-1', 'capture-2', 'capture-3', 'capture-4', 'capture-5')
    : [...botOptions('easy', 'medium', 'hard', 'expert', 'master'), { value: MATCH_ME, label: t`Match me` }];
  return [...computers, { value: SECOND_PERSON, label: t`Two players` }];
}
