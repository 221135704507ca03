import type { ComponentChildren, VNode } from 'preact';
import { thinkingText } from '../text/thinking';
import { networkProgress } from './network';

/** Shows only while the network downloads. */
export function NetworkProgress({ children }: { children?: ComponentChildren }): VNode | null {
  const progress = networkProgress.value;
  if (!progress) return null;
  const { loaded, total } = progress;
  return (
    <div class="card">
      <label class="stack">
        {thinkingText.downloading(loaded, total)}
        <progress value={total > 0 ? loaded : undefined} max={total || 1} />
      </label>
      {children}
    </div>
  );
}
