import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { gradeWords } from '../../features/coach/grades';
import { Players } from '../../features/records/players';
import { resultCodeLabel } from '../../features/records/words';
import { type Analysis, isAnalysed } from '../../features/reviews/analysis';
import type { Review } from '../../features/reviews/stored-review';
import type { GradedMove } from '../../platform/engine/coach-values';
import type { OpenRecord } from '../../platform/engine/explorer-calls';
import { isCaptureGo } from '../../platform/engine/values';
import { Button } from '../../ui/controls/controls';
import { AnalysisPanel } from './analysis-panel';
import { Comment, CommentField } from './comment';
import { DetailsForm } from './details-form';
import { MarkTools, StoneTools } from './edit-panel';
import type { Editor } from './editor';
import { guessingOf } from './guessing';
import { ChanceButton } from './lead-graph';
import { useRoom } from './room';
import { LeadWords, PositionTools, Questions, RoomView } from './room-view';
import { TreeView } from './tree-view';
import type { Walk } from './walk';
import type { Shown } from './why';

const largeScreen = matchMedia('(min-width: 56rem) and (min-height: 36rem)');

/** A large screen has room for the tree and the tools. On a phone they wait until they are asked for. */
const showsTools = signal(largeScreen.matches);

interface RecordViewProps {
  id: string;
  editor: Editor;
  analysis: Analysis;
  onRun(): void;
  onShow(shown: Shown): void;
  onGuess(): void;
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

/** Of the move that led here, if that is one of the game's. */
function lastGradeWords(walk: Walk, { grades = [] }: Review): string {
  const moves = walk.place.value.move && walk.gameMoves;
  const graded = grades.find(({ number }: GradedMove): boolean => number === moves);
  return graded ? gradeWords(graded.grade, graded.pointsLost) : '';
}

/** A game on the board, with its review. */
export function RecordView({
  id,
  editor,
  analysis,
  onRun,
  onShow,
  onGuess,
  wayIn,
  children,
}: RecordViewProps): VNode {
  const { walk } = editor;
  const { record } = walk;
  const review = analysis.review.value;
  const room = useRoom(editor, review);
  const toggleTools = (): void => {
    showsTools.value = !showsTools.value;
    room.tools.choose('move');
  };
  const guessedTo = guessingOf(review).path;
  const goOnGuessing = (path: number[]): void => {
    walk.goAlong(path);
    onGuess();
  };
  return (
    <RoomView room={room} id={id} heading={<Heading {...record} />}>
      {!largeScreen.matches && <Comment walk={walk} />}
      {isAnalysed(record) && (
        <AnalysisPanel analysis={analysis} walk={walk} onRun={onRun}>
          {wayIn}
        </AnalysisPanel>
      )}
      {showsTools.value && <TreeView walk={walk} />}
      {/* Below the graph and the tree, which would otherwise jump under the mouse as comments come and go. */}
      {largeScreen.matches && <Comment walk={walk} />}
      <LeadWords room={room} grade={lastGradeWords(walk, review)} />
      <Questions room={room} onShow={onShow} />
      <Button pressed={showsTools.value} onClick={toggleTools}>{t`Study tools`}</Button>
      {showsTools.value && (
        <>
          <CommentField editor={editor} />
          <StoneTools editor={editor} tools={room.tools} />
          <MarkTools tools={room.tools} />
          <PositionTools room={room}>
            {!isCaptureGo(record) && <Button onClick={onGuess}>{t`Guess the next move`}</Button>}
            {guessedTo && <Button onClick={(): void => goOnGuessing(guessedTo)}>{t`Go on guessing`}</Button>}
          </PositionTools>
          {review.wins && <ChanceButton />}
          <DetailsForm editor={editor} />
        </>
      )}
      {children}
      {record.rules !== 'area' && review.game === record.unversionedBareGame && (
        <p class="faint">{t`This review was made by an earlier version of Ponnuki, which counted every game by area.`}</p>
      )}
    </RoomView>
  );
}
