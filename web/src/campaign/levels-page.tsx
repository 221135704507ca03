import './campaign.css';
import { computed } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { Session } from '../play/session';
import { hasPremium, loadPremium } from '../premium/premium';
import { PremiumCard } from '../premium/premium-card';
import { type Database, tryStorage } from '../storage/database';
import { levelsText } from '../text/levels';
import { type Campaign, type Level, listLevels } from './engine';
import { GameView } from './game-view';
import { LevelCard, LevelList } from './level-list';
import { clears, levelSlot } from './progress';
import { PuzzleView } from './puzzle-view';

const campaign = computed((): Campaign => listLevels({ clears: clears.value, hasPremium: hasPremium.value }));

/** Kept while the page lives, so that a game outlasts a visit to the guide even where storage is blocked. */
const sessions = new Map<number, Promise<Session>>();

// Another tab may have cleared a level, or unlocked Premium.
document.addEventListener('visibilitychange', (): void => {
  if (!document.hidden) void Promise.all([clears.load(), loadPremium()]);
});

function sessionOf({ number, setup }: Level): Promise<Session> {
  const session = sessions.get(number) ?? Session.open(levelSlot(number), setup);
  sessions.set(number, session);
  return session;
}

async function unfinishedLevels(store: Database): Promise<number[]> {
  const found: number[] = [];
  for (const { number } of campaign.peek().levels) {
    const id = await store.get('slots', levelSlot(number));
    const summary = id === undefined ? undefined : await store.get('summaries', id);
    if (summary && summary.moves > 0 && !summary.result) found.push(number);
  }
  return found;
}

/** For a level that is not open, or that does not exist. */
function Closed({ level }: { level: Level | undefined }): VNode {
  const { levels, next } = campaign.value;
  return (
    <div class="prose">
      <h2>{levelsText.title}</h2>
      {!level && <p role="status">{levelsText.noSuchLevel(levels.length)}</p>}
      {level && (
        <ol class="level-cards">
          <LevelCard level={level} />
        </ol>
      )}
      {level?.state === 'locked' && <p role="status">{levelsText.locked(level.number - 1)}</p>}
      {level?.isPremium && <PremiumCard />}
      <div class="row">
        {next !== null && next !== level?.number && (
          <a class="button primary" href={`#/levels/${next}`}>
            {levelsText.goTo(next)}
          </a>
        )}
        <a class="button" href="#/levels">
          {levelsText.allLevels}
        </a>
      </div>
    </div>
  );
}

export async function levelsPage([wanted]: string[]): Promise<ComponentType> {
  const find = (): Level | undefined =>
    campaign.value.levels.find((level: Level): boolean => String(level.number) === wanted);
  const chosen = find();
  // A free level does not wait for the host's configuration.
  await Promise.all([clears.load(), chosen?.isPremium === false ? undefined : loadPremium()]);
  if (wanted === undefined) {
    const unfinished = (await tryStorage(unfinishedLevels)) ?? [];
    return (): VNode => <LevelList campaign={campaign.value} unfinished={unfinished} />;
  }

  const session = chosen && !chosen.quarry ? await sessionOf(chosen) : undefined;
  return (): VNode => {
    const level = find();
    const isOpen = level?.state === 'available' || level?.state === 'cleared';
    if (isOpen && level.quarry) return <PuzzleView level={level} quarry={level.quarry} />;
    return isOpen && session ? <GameView level={level} session={session} /> : <Closed level={level} />;
  };
}
