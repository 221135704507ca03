import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Analysis, Progress } from '../../features/reviews/analysis';
import { Button } from '../../ui/controls/controls';
import { LeadGraph } from './lead-graph';
import type { Walk } from './walk';

interface AnalysisPanelProps {
  analysis: Analysis;
  walk: Walk;
  onRun(): void;
  /** Takes the place of the progress bar once the analysis is complete. */
  children: ComponentChildren;
}

function progressLabel({ stage, done, total }: Progress): string {
  return stage === 'glancing'
    ? t`Looking over the game: ${done} of ${total}`
    : t`Studying the turning points: ${done} of ${total}`;
}

/** One button serves as Cancel and as Continue, so that it keeps the keyboard's focus. */
function Controls({
  analysis,
  onRun,
  onGone,
}: Pick<AnalysisPanelProps, 'analysis' | 'onRun'> & { onGone(): void }): VNode {
  const progress = analysis.progress.value;
  const failure = analysis.failure.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect((): (() => void) => {
    const element = box.current;
    return (): void => {
      if (element?.contains(document.activeElement)) onGone();
    };
  }, []);
  return (
    <div ref={box} class={`analysis-controls${progress ? ' running' : ''}`}>
      {progress ? (
        <label class="faint">
          {progressLabel(progress)}
          <progress value={progress.done} max={Math.max(1, progress.total)} />
        </label>
      ) : (
        <p class="faint" role="alert">
          {failure ?? t`The analysis is stopped. What it found is kept.`}
        </p>
      )}
      <Button onClick={progress ? (): void => analysis.cancel() : onRun}>
        {progress ? t`Cancel` : t`Continue the analysis`}
      </Button>
    </div>
  );
}

export function AnalysisPanel({ analysis, walk, onRun, children }: AnalysisPanelProps): VNode {
  const review = analysis.review.value;
  const panel = useRef<HTMLDivElement>(null);
  return (
    <div ref={panel} class="stack analysis" tabIndex={-1}>
      {review.isComplete && !analysis.progress.value ? (
        children
      ) : (
        <Controls
          analysis={analysis}
          onRun={onRun}
          onGone={(): void => panel.current?.focus({ preventScroll: true })}
        />
      )}
      <LeadGraph
        review={review}
        current={Math.min(walk.place.value.moveNumber, review.glances.length - 1)}
        onChoose={(moves: number): void => walk.goToMove(moves)}
      />
    </div>
  );
}
