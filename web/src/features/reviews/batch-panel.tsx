import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Button } from '../../ui/controls/controls';
import { DownloadProgress } from '../thinking/download-progress';
import { type BatchProgress, batch } from './batch';

/** Enough for a season of club games: a few seconds each on 9×9, and half a minute on 19×19. */
const LARGEST_BATCH = 100;

function progressWords({ done, total, isRunning, failure }: BatchProgress): string {
  if (isRunning) return t`Reviewed ${done} of ${total}. It goes on while you use other screens.`;
  return failure ?? plural(done, { one: '# game is reviewed.', other: '# games are reviewed.' });
}

/** `ids` are the games to offer, the newest first. */
export function BatchPanel({ ids: offered }: { ids: readonly string[] }): VNode {
  const progress = batch.progress.value;
  const ids = offered.slice(0, LARGEST_BATCH);
  const count = ids.length;
  const isRunning = progress?.isRunning ?? false;
  return (
    <div class="batch">
      {(isRunning || count > 0) && (
        <Button onClick={(): void => (isRunning ? batch.stop() : void batch.start(ids))}>
          {isRunning
            ? t`Stop reviewing`
            : plural(count, {
                one: 'Analyse # game in the background',
                other: 'Analyse # games in the background',
              })}
        </Button>
      )}
      <p class="faint" aria-live="polite">
        {progress && progressWords(progress)}
      </p>
      {isRunning && <DownloadProgress />}
    </div>
  );
}
