import { t } from '@lingui/core/macro';
import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { rankedBots } from '../../platform/engine/rank-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { type Option, Select } from '../../ui/controls/controls';
import { onDemand } from '../../ui/layout/on-demand';
import { botName, isRankedBot } from '../go-words/players';
import { rating } from '../rating/history';
import { FRIEND, MATCH_ME, SECOND_PERSON } from './next-game';
import type { RankSliderProps } from './rank-slider';

/** The one option that stands for all the ranked bots. */
const BY_RANK = 'byRank';

function botOptions(...bots: string[]): Option<string>[] {
  return bots.map((bot: string): Option<string> => ({ value: bot, label: botName(bot) }));
}

/** Capture Go has opponents of its own. */
function opponentOptions(game: { rules: string }): Option<string>[] {
  const computers = isCaptureGo(game)
    ? botOptions('capture-1', 'capture-2', 'capture-3', 'capture-4', 'capture-5')
    : [
        ...botOptions('easy', 'medium', 'hard', 'expert', 'master'),
        { value: BY_RANK, label: t`By rank` },
        { value: MATCH_ME, label: t`Match me` },
      ];
  return [...computers, { value: SECOND_PERSON, label: t`Two players` }];
}

/** Where the slider starts. */
function botOfOwnRank(): string {
  const bots = rankedBots({});
  const own = Math.min(Math.max(0, Math.round(rating.value.matchingRank)), bots.length - 1);
  return bots[own]?.bot ?? MATCH_ME;
}

const RankSlider = onDemand(
  async (): Promise<ComponentType<RankSliderProps>> => (await import('./rank-slider')).RankSlider,
);

interface OpponentChoiceProps {
  rules: string;
  /** A bot's name, MATCH_ME or SECOND_PERSON. */
  value: string;
  /** A game by links starts only from an empty board. */
  offersFriend?: boolean;
  onChange(opponent: string): void;
  /** Shares the row of the list. */
  children: ComponentChildren;
}

export function OpponentChoice({
  rules,
  value,
  offersFriend,
  onChange,
  children,
}: OpponentChoiceProps): VNode {
  return (
    <>
      <div class="row">
        <Select
          label={t`Opponent`}
          options={[
            ...opponentOptions({ rules }),
            ...(offersFriend ? [{ value: FRIEND, label: t`A friend, by links` }] : []),
          ]}
          value={isRankedBot(value) ? BY_RANK : value}
          onChange={(option: string): void => onChange(option === BY_RANK ? botOfOwnRank() : option)}
        />
        {children}
      </div>
      {isRankedBot(value) && <RankSlider bot={value} onChange={onChange} />}
    </>
  );
}
