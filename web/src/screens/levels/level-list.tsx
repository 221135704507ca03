import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { clears } from '../../features/campaign/progress';
import { sizeName } from '../../features/go-words/board';
import { colourName } from '../../features/go-words/players';
import { clockFace } from '../../features/go-words/time';
import type { Campaign, Clear, Level } from '../../platform/engine/level-calls';
import { facts, numberOf } from '../../platform/messages/formats';
import { Drawing } from '../../ui/board/drawing';
import { goalOf, titleOf } from './level-parts';
import { PremiumCard } from './premium-card';

const PADLOCK = 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5';
const STATE_ICONS: Record<Level['state'], string> = {
  available: 'M3 8h10M9 4l4 4-4 4',
  cleared: 'M3 8.5l3.5 3.5L13 4.5',
  locked: PADLOCK,
  premium: PADLOCK,
};

function State({ level, isUnfinished }: { level: Level; isUnfinished: boolean }): VNode {
  const clear = clears.value.find((each: Clear): boolean => each.level === level.number);
  const states = { available: t`Available`, locked: t`Locked`, cleared: t`Cleared`, premium: t`Premium` };
  const label = facts(
    states[level.state],
    clear && !level.target && t`best +${{ margin: numberOf(clear.margin) }}`,
    clear?.unaided && t`★ unaided`,
    isUnfinished && t`in progress`,
  );
  return (
    <p class="level-state">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={STATE_ICONS[level.state]} />
      </svg>
      {label}
    </p>
  );
}

/** The name's link covers the whole card. */
export function LevelCard({ level, isUnfinished = false }: { level: Level; isUnfinished?: boolean }): VNode {
  const { handicap, clocks } = level.setup;
  const clock = clocks[level.player];
  const name = titleOf(level);
  const tiers = { starter: t`Starter`, tactical: t`Tactical`, advanced: t`Advanced`, expert: t`Expert` };
  const terms = [
    tiers[level.tier],
    sizeName(level.board),
    handicap > 0
      ? plural(handicap, { one: 'White against # stone', other: 'White against # stones' })
      : colourName(level.player),
    clock ? t`Clock ${{ time: clockFace(clock.main) }}` : t`No clock`,
  ];
  return (
    <li class={`level-card ${level.state}`}>
      <Drawing board={level.board} />
      <div>
        <h3>{level.state === 'locked' ? name : <a href={`#/levels/${level.number}`}>{name}</a>}</h3>
        <p>{goalOf(level)}</p>
        <p class="faint">{facts(...terms.map((term: string): string => term.replaceAll(' ', '\u00a0')))}</p>
        <State level={level} isUnfinished={isUnfinished} />
      </div>
    </li>
  );
}

export function LevelList({ campaign, unfinished }: { campaign: Campaign; unfinished: number[] }): VNode {
  const { levels } = campaign;
  const cleared = levels.filter((level: Level): boolean => level.state === 'cleared').length;
  return (
    <div class="levels">
      <header>
        <h2>{t`Levels`}</h2>
        <p>
          {t`From your first capture to beating an opponent with a five-stone head start, one step at a time.`}{' '}
          <a href="#/guide">{t`Read the guide`}</a>
        </p>
        <p class="faint">{t`${cleared} of ${{ all: levels.length }} cleared`}</p>
      </header>
      <ol class="level-cards">
        {levels.map(
          (level: Level): VNode => (
            <LevelCard key={level.number} level={level} isUnfinished={unfinished.includes(level.number)} />
          ),
        )}
      </ol>
      <PremiumCard />
    </div>
  );
}
