import { t } from '@lingui/core/macro';
import type { Option } from '../../ui/controls/controls';
import { botName } from '../go-words/players';
import { MATCH_ME } from '../match-me/history';
import { SECOND_PERSON } from './next-game';

export function opponentOptions(): Option<string>[] {
  return [
    ...['easy', 'medium', 'hard', 'expert', 'master'].map(
      (bot: string): Option<string> => ({ value: bot, label: botName(bot) }),
    ),
    { value: MATCH_ME, label: t`Match me` },
    { value: SECOND_PERSON, label: t`Two players` },
  ];
}
