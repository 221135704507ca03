import './download-progress.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { networkProgress } from '../../platform/engine/network';
import { numberOf } from '../../platform/messages/formats';

function megabytes(bytes: number): string {
  return numberOf(bytes / 1e6, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Shows only while the network downloads. */
export function DownloadProgress(): VNode | null {
  const progress = networkProgress.value;
  if (!progress) return null;
  const loaded = megabytes(progress.loaded);
  const total = megabytes(progress.total);
  return (
    <label class="download-progress">
      {progress.total > 0
        ? t`Downloading the computer’s Go knowledge, once only: ${loaded} of ${total} MB`
        : t`Downloading the computer’s Go knowledge, once only: ${loaded} MB`}
      <progress value={progress.total > 0 ? progress.loaded : undefined} max={progress.total || 1} />
    </label>
  );
}
