import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Database, tryStorage } from '../../platform/storage/database';
import { clears } from '../campaign/progress';

/** From this many stored games or cleared levels on, a player has something to lose. */
const WORTH_KEEPING = 3;

/** Asks the browser not to evict our storage. Plain HTTP has no way to ask. */
async function isAtRisk(): Promise<boolean> {
  const games = await tryStorage((store: Database): Promise<number> => store.count('summaries'));
  if (games === undefined || Math.max(games, clears.value.length) < WORTH_KEEPING) return false;
  return !(await navigator.storage?.persist());
}

/** For the end of a game, when a question from the browser interrupts nothing. */
export function KeepSafe(): VNode | null {
  const atRisk = useSignal(false);
  useEffect((): void => {
    void isAtRisk().then((answer: boolean): void => {
      atRisk.value = answer;
    });
  }, [clears.value.length]);
  if (!atRisk.value) return null;
  return (
    <p class="faint">
      {t`A browser may clear the games and progress of a site that has not been visited for a while.`}{' '}
      <a href="#/games">{t`Back them up`}</a>
    </p>
  );
}
