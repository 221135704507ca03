import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { RecordedClocks } from '../../features/clocks/recorded-clocks';
import { capturesWords } from '../../features/go-words/board';
import { rulesLabel } from '../../features/go-words/rules';
import { clocksLabel } from '../../features/go-words/time';
import { BoardConsole, type ConsoleProps, consoleShortcuts } from '../../features/position/board-console';
import { PlayableBoard } from '../../features/position/playable-board';
import { downloadSgf } from '../../features/records/download';
import { Players } from '../../features/records/players';
import { detailsLabel, readingNoteWords, resultCodeLabel } from '../../features/records/words';
import { DownloadProgress } from '../../features/thinking/download-progress';
import {
  type OpenRecord,
  type ReadingNote,
  type Unplayable,
  writeRecord,
} from '../../platform/engine/explorer-calls';
import { isCaptureGo, PASS, type Point } from '../../platform/engine/values';
import { facts, numberOf, sentences } from '../../platform/messages/formats';
import { Status } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { BoardScreen } from '../../ui/layout/board-screen';
import { type Analysis, isAnalysed } from './analysis';
import { AnalysisPanel } from './analysis-panel';
import { LiveFigures, useLiveAnalysis } from './live-analysis';
import { glanceWords, OverlayButtons, overlayOf, useGlance } from './overlays';
import { PlayOn } from './play-on';
import { Stepper, type Steps, stepShortcuts } from './stepper';
import { branchAt, branchMarks, Variations } from './variations';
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

function Heading({ summary }: OpenRecord): VNode {
  return (
    <header>
      <h2>
        <Players names={summary} />
      </h2>
      <p class="faint">{summary.result && resultCodeLabel(summary.result)}</p>
    </header>
  );
}

function unplayableWords({ kind, moveNumber, found }: Unplayable): string {
  switch (kind) {
    case 'occupied':
      return t`Move ${moveNumber} cannot be played: ${found} is occupied.`;
    case 'noSuchPoint':
      return t`Move ${moveNumber} cannot be played: ${found} is not a point of this board.`;
    case 'badSetupPoint':
      return t`The set-up before move ${moveNumber} cannot be placed: ${found} is not a point of this board.`;
  }
}

/** The record on the board, with its graph and its variations. */
export function RecordView({ walk, analysis, onRun, wayIn, children }: RecordViewProps): VNode {
  const { record } = walk;
  const place = walk.place.value;
  const live = useLiveAnalysis(walk);
  const glance = useGlance(walk, analysis.review.value, live);
  const { marks = [], ownership } = overlayOf(glance);
  const isTimed = record.clocks.black !== null || record.clocks.white !== null;
  const pass = (): void => walk.play(PASS);
  const steps: Steps = {
    index: walk.index,
    last: walk.line.value.length - 1,
    onStep: (index: number): void => walk.stepTo(index),
  };
  const asking: ConsoleProps = {
    board: place.board,
    announcer: walk.announcer,
    onPick(point: Point): void {
      const branch = branchAt(place, point);
      if (branch) walk.go(branch.node);
      else walk.play(point);
    },
    onPass: pass,
    onScore: (): void =>
      walk.announcer.say(
        isCaptureGo(record)
          ? capturesWords(place.board)
          : glanceWords(glance, place.board) ||
              t`The lead is not known here yet. In a variation, turn on Best moves to get it.`,
      ),
  };
  return (
    <BoardScreen
      class="review"
      heading={<Heading {...record} />}
      table={
        <>
          <PlayableBoard
            board={place.board}
            marks={[...branchMarks(place), ...marks]}
            ownership={ownership}
            ghost={place.position.toMove}
            turn={place.node}
            shortcuts={{ ...consoleShortcuts(asking), ...stepShortcuts(steps), p: pass }}
            onPick={asking.onPick}
          />
          <Stepper {...steps} />
        </>
      }
      status={
        <>
          <Status announcer={walk.announcer} />
          <DownloadProgress />
        </>
      }
    >
      <div aria-live="polite">
        {place.comment && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a long comment scrolls, which the keyboard must reach.
          <section class="card comment" aria-label={t`Comment`} tabIndex={0} dir="auto">
            {place.comment}
          </section>
        )}
      </div>
      {isAnalysed(record) && (
        <AnalysisPanel analysis={analysis} walk={walk} onRun={onRun}>
          {wayIn}
        </AnalysisPanel>
      )}
      <p class="faint lead-words" aria-live="polite">
        {glanceWords(glance, place.board)}
      </p>
      {place.unplayable && (
        <p class="card urgent" role="alert">
          {sentences(
            unplayableWords(place.unplayable),
            t`The line is shown up to there, and a download still holds all of it.`,
          )}
        </p>
      )}
      <div class="actions">
        {!isCaptureGo(record) && <OverlayButtons isOn={live.isOn} />}
        <Button onClick={pass}>{t`Pass`}</Button>
      </div>
      <LiveFigures {...live} />
      <RecordedClocks clocks={record.clocks} timeLeft={place.timeLeft} />
      <Variations walk={walk} />
      {children}
      <div class="review-part">
        <PlayOn place={place} />
        <BoardConsole {...asking} />
        <details>
          <summary>{t`Keys`}</summary>
          <p class="faint">{t`The left and right arrows step through the game; Home and End go to its ends. On the board, where the arrows choose a point, B goes back, F goes forward and P passes.`}</p>
        </details>
      </div>
      <p class="faint">
        {facts(
          detailsLabel(record.summary),
          rulesLabel(record.rules),
          !isCaptureGo(record) && t`komi ${{ komi: numberOf(record.komi) }}`,
          isTimed && clocksLabel(record.clocks),
        )}
      </p>
      {record.otherRules && (
        <p class="faint">{t`Ponnuki does not know the rules “${{ rules: record.otherRules }}”. The review counts by area, which can differ by a point or two.`}</p>
      )}
      {record.rules !== 'area' && analysis.review.value.game === record.unversionedBareGame && (
        <p class="faint">{t`This review was made by an earlier version of Ponnuki, which counted every game by area.`}</p>
      )}
      {record.notes.map(
        (note: ReadingNote): VNode => (
          <p key={note} class="faint">
            {readingNoteWords(note, record.komi)}
          </p>
        ),
      )}
      {!record.isKomiStated && !isCaptureGo(record) && (
        <p class="faint">{t`The record gives no komi that can be read, so ${{ komi: numberOf(record.komi) }} is assumed.`}</p>
      )}
      <Button onClick={(): void => downloadSgf(record.summary, writeRecord({}))}>{t`Download as SGF`}</Button>
    </BoardScreen>
  );
}
