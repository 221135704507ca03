import type { ComponentChildren, VNode } from 'preact';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { Board } from '../board/board';
import { PASS, type Point } from '../engine/values';
import { downloadSgf } from '../records/download';
import { Players } from '../records/players';
import { type OpenRecord, writeRecord } from '../records/sgf';
import { Status } from '../shell/announcer';
import { Button } from '../shell/controls';
import { playText } from '../text/play';
import { recordsText } from '../text/records';
import { reviewText } from '../text/review';
import type { Analysis } from './analysis';
import { AnalysisPanel } from './analysis-panel';
import { glanceWords, OverlayButtons, overlayOf, useGlance } from './overlays';
import { PlayOn } from './play-on';
import { Stepper, type Steps, stepShortcuts } from './stepper';
import { branchMarks, Variations } from './variations';
import type { Walk } from './walk';

interface RecordViewProps {
  walk: Walk;
  analysis: Analysis;
  onRun(): void;
  /** Leads to the first moment. */
  wayIn: ComponentChildren;
  /** The moments. */
  children: ComponentChildren;
}

function Heading({ record }: { record: OpenRecord }): VNode {
  const { summary, komi } = record;
  const facts = [
    summary.result && recordsText.result(summary.result),
    recordsText.details(summary),
    reviewText.komi(komi),
  ];
  return (
    <header class="play-heading">
      <h2>
        <Players info={summary} />
      </h2>
      <p class="faint">{facts.filter(Boolean).join(' · ')}</p>
    </header>
  );
}

/** The record on the board, with its graph and its variations. */
export function RecordView({ walk, analysis, onRun, wayIn, children }: RecordViewProps): VNode {
  const { record } = walk;
  const place = walk.place.value;
  const glance = useGlance(walk, analysis.review.value);
  const { marks = [], ownership } = overlayOf(glance);
  const pass = (): void => walk.play(PASS);
  const steps: Steps = {
    index: walk.index,
    last: walk.line.value.length - 1,
    onStep: (index: number): void => walk.stepTo(index),
  };
  const asking: ConsoleProps = {
    board: place.board,
    announcer: walk.announcer,
    onPick: (point: Point): void => walk.play(point),
    onPass: pass,
    onScore: (): void => walk.announcer.say(glanceWords(glance, place.board) || reviewText.leadUnknown),
  };
  return (
    <div class="play review">
      <Heading record={record} />
      <div class="play-table">
        <Board
          board={place.board}
          marks={[...branchMarks(place), ...marks]}
          ownership={ownership}
          ghost={place.position.toMove}
          shortcuts={{ ...consoleShortcuts(asking), ...stepShortcuts(steps), p: pass }}
          onPick={asking.onPick}
        />
        <Stepper {...steps} />
      </div>
      <div class="play-panel stack">
        {record.summary.moves > 0 && (
          <AnalysisPanel analysis={analysis} walk={walk} onRun={onRun}>
            {wayIn}
          </AnalysisPanel>
        )}
        <div class="commentary">
          <Status announcer={walk.announcer} />
          <div aria-live="polite">
            <p class="faint lead-words">{glanceWords(glance, place.board)}</p>
            {place.comment && (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment scrolls, which the keyboard must reach.
              <section class="card comment" aria-label={reviewText.comment} tabIndex={0} dir="auto">
                {place.comment}
              </section>
            )}
          </div>
        </div>
        {place.unplayable && (
          <p class="card urgent" role="alert">
            {reviewText.unplayable(place.unplayable)}
          </p>
        )}
        <div class="actions">
          <OverlayButtons />
          <Button onClick={pass}>{playText.pass}</Button>
        </div>
        <Variations walk={walk} />
        {children}
        <div class="review-part">
          <PlayOn place={place} />
          <BoardConsole {...asking} />
          <details>
            <summary>{reviewText.more}</summary>
            <p class="faint">{reviewText.keys}</p>
          </details>
        </div>
        {record.otherRules && <p class="faint">{reviewText.otherRules(record.otherRules)}</p>}
        {!record.isKomiStated && <p class="faint">{reviewText.assumedKomi(record.komi)}</p>}
        <Button onClick={(): void => downloadSgf(record.summary, writeRecord({}))}>
          {reviewText.download}
        </Button>
      </div>
    </div>
  );
}
