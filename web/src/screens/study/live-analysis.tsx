// A search of the position on the board that goes on for as long as the player looks at it.

import { plural, t } from '@lingui/core/macro';
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { failureWords } from '../../features/thinking/failure-words';
import { LargerNetwork } from '../../features/thinking/larger-network';
import { analysePosition, type Searched } from '../../platform/engine/analysis-calls';
import type { Position } from '../../platform/engine/values';
import { numberOf, sentences } from '../../platform/messages/formats';
import type { Place, Walk } from './walk';

/** The first answer comes quickly. Later ones change less, and each costs a redrawing of the board. */
const FIRST_SECONDS = 0.1;
const LONGEST_SECONDS = 1;

/** Browsers draw no frames for a hidden page, so its analysis waits. */
function pageInView(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

async function searchOn(
  position: Position,
  signal: AbortSignal,
  show: (found: Searched) => void,
): Promise<void> {
  for (let seconds = FIRST_SECONDS; ; seconds = Math.min(2 * seconds, LONGEST_SECONDS)) {
    const found = await analysePosition(
      { position, seconds },
      { network: 'required', workers: 'all', signal },
    );
    show(found);
    if (found.isFinished) return;
    if (document.hidden) await pageInView();
  }
}

export interface LiveAnalysis {
  isOn: Signal<boolean>;
  /** Of the position on the board. */
  found: Searched | undefined;
}

export function useLiveAnalysis(walk: Walk): LiveAnalysis {
  const place = walk.place.value;
  const isOn = useSignal(false);
  const latest = useSignal<{ place: Place; found: Searched } | null>(null);

  useEffect((): (() => void) | undefined => {
    if (!isOn.value) return undefined;
    const leaving = new AbortController();
    searchOn(place.position, leaving.signal, (found: Searched): void => {
      latest.value = { place, found };
    }).catch((error: unknown): void => {
      if (leaving.signal.aborted) return;
      isOn.value = false;
      walk.announcer.add(failureWords(error));
    });
    return (): void => leaving.abort();
  }, [place, isOn.value]);

  return { isOn, found: isOn.value && latest.value?.place === place ? latest.value.found : undefined };
}

function searchWords({ blackWin, visits, isFinished }: Searched): string {
  return sentences(
    t`Black’s chance of winning: ${{ chance: numberOf(blackWin, { style: 'percent' }) }}.`,
    plural(visits, { one: '# position searched.', other: '# positions searched.' }),
    isFinished && t`That is as far as it goes.`,
  );
}

/** Not announced, since it changes every second. */
export function LiveFigures({ isOn, found }: LiveAnalysis): VNode | null {
  if (!isOn.value) return null;
  return (
    <>
      <p class="faint live-figures">{found ? searchWords(found) : t`Thinking…`}</p>
      <details>
        <summary>{t`Stronger analysis`}</summary>
        <div class="stack">
          <LargerNetwork />
        </div>
      </details>
    </>
  );
}
