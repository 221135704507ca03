import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../shell/controls';
import { reviewText } from '../text/review';
import { NetworkProgress } from '../thinking/network-progress';
import type { Analysis } from './analysis';
import { LeadGraph } from './lead-graph';
import { leadsOf, momentsOf } from './stored-review';
import type { Walk } from './walk';

interface AnalysisPanelProps {
  analysis: Analysis;
  walk: Walk;
  onRun(): void;
  /** Takes the place of the progress bar once the analysis is complete. */
  children: ComponentChildren;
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
          {reviewText.stages[progress.stage](progress.done, progress.total)}
          <progress value={progress.done} max={Math.max(1, progress.total)} />
        </label>
      ) : (
        <p class="faint" role="alert">
          {failure ?? reviewText.stopped}
        </p>
      )}
      <Button onClick={progress ? (): void => analysis.cancel() : onRun}>
        {progress ? reviewText.cancel : reviewText.goOn}
      </Button>
    </div>
  );
}

export function AnalysisPanel({ analysis, walk, onRun, children }: AnalysisPanelProps): VNode {
  const review = analysis.review.value;
  const panel = useRef<HTMLDivElement>(null);
  return (
    <div ref={panel} class="stack analysis" tabIndex={-1}>
      <NetworkProgress />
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
        leads={leadsOf(review)}
        moments={momentsOf(review)}
        current={Math.min(walk.place.value.moveNumber, review.glances.length - 1)}
        onChoose={(moves: number): void => walk.goToMove(moves)}
      />
    </div>
  );
}
