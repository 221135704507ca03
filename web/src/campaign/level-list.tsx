import type { VNode } from 'preact';
import { Drawing } from '../board/drawing';
import { PremiumCard } from '../premium/premium-card';
import { levelsText } from '../text/levels';
import { sizeName } from '../text/words';
import { clockFace } from './clock';
import type { Campaign, Clear, Level } from './engine';
import { goalOf, wordsOf } from './level-parts';
import { clears } from './progress';

const PADLOCK = 'M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5';
const STATE_ICONS: Record<Level['state'], string> = {
  available: 'M3 8h10M9 4l4 4-4 4',
  cleared: 'M3 8.5l3.5 3.5L13 4.5',
  locked: PADLOCK,
  premium: PADLOCK,
};

function State({ level, isUnfinished }: { level: Level; isUnfinished: boolean }): VNode {
  const clear = clears.value.find((each: Clear): boolean => each.level === level.number);
  const parts = [
    levelsText.states[level.state],
    clear && !level.quarry && levelsText.best(clear.margin),
    clear?.unaided && levelsText.unaided,
    isUnfinished && levelsText.unfinished,
  ];
  return (
    <p class="level-state">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={STATE_ICONS[level.state]} />
      </svg>
      {parts.filter(Boolean).join(' · ')}
    </p>
  );
}

/** The name's link covers the whole card. */
export function LevelCard({ level, isUnfinished = false }: { level: Level; isUnfinished?: boolean }): VNode {
  const { handicap, clockSeconds } = level.setup;
  const name = levelsText.heading(level.number, wordsOf(level).name);
  const facts = [
    levelsText.tiers[level.tier],
    sizeName(level.board),
    levelsText.seat(level.player, handicap),
    clockSeconds === null ? levelsText.noClock : levelsText.clock(clockFace(clockSeconds)),
  ];
  return (
    <li class={`level-card ${level.state}`}>
      <Drawing board={level.board} />
      <div>
        <h3>{level.state === 'locked' ? name : <a href={`#/levels/${level.number}`}>{name}</a>}</h3>
        <p>{goalOf(level)}</p>
        <p class="faint">{facts.map((fact: string): string => fact.replaceAll(' ', '\u00a0')).join(' · ')}</p>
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
        <h2>{levelsText.title}</h2>
        <p>
          {levelsText.lead} <a href="#/guide">{levelsText.guide}</a>
        </p>
        <p class="faint">{levelsText.clearedCount(cleared, levels.length)}</p>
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
