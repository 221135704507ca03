import './levels.css';
import { t } from '@lingui/core/macro';
import { computed, useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { clears, levelSlot } from '../../features/campaign/progress';
import { courseProgress } from '../../features/course/progress';
import { hasPremium, loadPremium } from '../../features/premium/premium';
import { Slot } from '../../features/records/slot';
import { readSummary } from '../../features/records/stored-games';
import { Session } from '../../features/session/session';
import { type Campaign, type Level, listLevels } from '../../platform/engine/level-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { GameLevel } from './game-level';
import { LevelCard, LevelList } from './level-list';
import { Preparation } from './level-parts';
import { PremiumCard } from './premium-card';
import { PuzzleLevel } from './puzzle-level';

const campaign = computed((): Campaign => listLevels({ clears: clears.value, hasPremium: hasPremium.value }));

/** Kept while the page lives, so that a game outlasts a visit to the guide even where storage is blocked. */
const sessions = new Map<number, Promise<Session>>();

// Another tab may have cleared a level, or unlocked Premium.
document.addEventListener('visibilitychange', (): void => {
  if (!document.hidden) void Promise.all([clears.load(), loadPremium()]);
});

function sessionOf({ number, setup }: Level): Promise<Session> {
  const session = sessions.get(number) ?? Session.open(new Slot(levelSlot(number), true), setup);
  sessions.set(number, session);
  return session;
}

function isOpen(level: Level | undefined): boolean {
  return level?.state === 'available' || level?.state === 'cleared';
}

async function unfinishedLevels(store: Database): Promise<number[]> {
  const found: number[] = [];
  for (const { number } of campaign.peek().levels) {
    const summary = await readSummary(store, String(await store.get('slots', levelSlot(number))));
    if (summary && summary.moves > 0 && !summary.result) found.push(number);
  }
  return found;
}

/** For a level that has not been started from this address, or that does not exist. */
function Threshold({ level, onStart }: { level: Level | undefined; onStart(): void }): VNode {
  const { levels, next } = campaign.value;
  const number = level?.number ?? 0;
  return (
    <div class="prose">
      <h2>{t`Levels`}</h2>
      {!level && (
        <p role="status">{t`There is no such level. They run from 1 to ${{ last: levels.length }}.`}</p>
      )}
      {level && (
        <ol class="level-cards">
          <LevelCard level={level} />
        </ol>
      )}
      {level?.state === 'locked' && (
        <p role="status">{t`This level is locked. It opens after level ${{ before: number - 1 }}.`}</p>
      )}
      {level?.isPremium && <PremiumCard />}
      {level && <Preparation level={level} />}
      <div class="row">
        {isOpen(level) && (
          <Button primary onClick={onStart}>
            {t`Start level ${number}`}
          </Button>
        )}
        {!isOpen(level) && next !== null && next !== number && (
          <a class="button primary" href={`#/levels/${next}`}>
            {t`Go to level ${next}`}
          </a>
        )}
        <a class="button" href="#/levels">
          {t`All levels`}
        </a>
      </div>
    </div>
  );
}

/** A timed level that opens while the player is looking, as by a Premium code, waits to be started. */
function OneLevel({ level, session }: { level: Level | undefined; session: Session | undefined }): VNode {
  const isStarted = useSignal(isOpen(level) || level?.setup.strictClock === false);
  if (level && isOpen(level) && isStarted.value) {
    if (level.target) return <PuzzleLevel level={level} target={level.target} />;
    if (session) return <GameLevel level={level} session={session} />;
  }
  const start = (): void => {
    scrollTo(0, 0);
    isStarted.value = true;
  };
  return <Threshold level={level} onStart={start} />;
}

export async function levelsPage([wanted]: string[]): Promise<ComponentType> {
  const find = (): Level | undefined =>
    campaign.value.levels.find((level: Level): boolean => String(level.number) === wanted);
  const chosen = find();
  // A free level does not wait for the host's configuration.
  await Promise.all([
    clears.load(),
    courseProgress.load(),
    chosen?.isPremium === false ? undefined : loadPremium(),
  ]);
  if (wanted === undefined) {
    const unfinished = (await tryStorage(unfinishedLevels)) ?? [];
    return (): VNode => <LevelList campaign={campaign.value} unfinished={unfinished} />;
  }
  const session = chosen && !chosen.target ? await sessionOf(chosen) : undefined;
  return (): VNode => <OneLevel level={find()} session={session} />;
}
