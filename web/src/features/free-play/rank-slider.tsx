import './rank-slider.css';
import { t } from '@lingui/core/macro';
import type { TargetedEvent, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { type RankedBot, rankedBots } from '../../platform/engine/rank-calls';
import { rankName } from '../go-words/ranks';

export interface RankSliderProps {
  bot: string;
  onChange(bot: string): void;
}

export function RankSlider({ bot, onChange }: RankSliderProps): VNode {
  const id = useId();
  const bots = useMemo((): RankedBot[] => rankedBots({}), []);
  const place = bots.findIndex((each: RankedBot): boolean => each.bot === bot);
  const rank = bots[place]?.rank;
  const name = rank && rankName(rank);
  const slide = (event: TargetedEvent<HTMLInputElement>): void =>
    onChange(bots[event.currentTarget.valueAsNumber]?.bot ?? bot);
  return (
    <div class="field rank-slider">
      <label for={id}>{t`Rank`}</label>
      <strong aria-hidden="true">{name}</strong>
      <input
        id={id}
        type="range"
        min={0}
        max={bots.length - 1}
        value={place}
        aria-valuetext={name}
        onInput={slide}
      />
      <span class="faint" aria-hidden="true">{t`Weaker`}</span>
      <span class="faint" aria-hidden="true">{t`Stronger`}</span>
    </div>
  );
}
