import './study.css';
import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isSharedPosition } from '../../features/links/kept-ids';
import { PuzzleView } from '../../features/practice/puzzle-view';
import { puzzleOf } from '../../features/practice/stored-puzzles';
import { sgfErrorWords } from '../../features/records/words';
import { type Analysis, isAnalysed } from '../../features/reviews/analysis';
import { batch } from '../../features/reviews/batch';
import {
  analysisOf,
  findReviewable,
  finishReview,
  ownColours,
  type Reviewable,
} from '../../features/reviews/opening-review';
import { momentsOf } from '../../features/reviews/stored-review';
import type { Study } from '../../platform/engine/coach-values';
import { openRecord } from '../../platform/engine/explorer-calls';
import { type Colour, isCaptureGo } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { deadEnd } from '../../ui/layout/dead-end';
import { readBookmark, saveBookmark } from './bookmark';
import { Editor } from './editor';
import { gameKeeper } from './game-keeper';
import { GuessView } from './guess-view';
import { MomentList, momentId } from './moment-list';
import { MomentView } from './moment-view';
import { useOpenedMoment } from './opened-moment';
import { OwnSide } from './own-side';
import { RecordView } from './record-view';
import { Walk } from './walk';
import type { Shown } from './why';

interface ReviewProps {
  id: string;
  editor: Editor;
  game: Reviewable;
}

/** The moments that "Next moment" leads through: the player's own, where the game has such a side. */
function tourOf(moments: readonly Study[], people: readonly Colour[]): Study[] {
  return moments.filter(
    ({ played }: Study): boolean => people.length === 0 || people.includes(played.colour),
  );
}

/** The analysis of the game as it now is. One that an edit left behind is kept, in case of Undo. */
function useAnalysis({ id, editor: { walk }, game }: ReviewProps): Analysis {
  const { record } = walk;
  const known = useMemo((): Map<string, Analysis> => new Map(), []);
  const analysis = known.get(record.bareGame) ?? analysisOf(id, record, game);
  known.set(record.bareGame, analysis);
  return analysis;
}

function ReviewScreen(props: ReviewProps): VNode {
  const { id, editor, game } = props;
  const { walk } = editor;
  const { record } = walk;
  const [opened, open] = useOpenedMoment();
  const asked = useSignal<Shown | null>(null);
  const analysis = useAnalysis(props);
  const review = analysis.review.value;
  const people = ownColours(game, record);
  const moments = momentsOf(review);
  const tour = tourOf(moments, people);
  const study = moments.find(({ moveNumber }: Study): boolean => moveNumber === opened?.moveNumber);
  const visited = useRef<Study | undefined>(undefined);

  async function run(): Promise<void> {
    if (isAnalysed(record) && (await finishReview(analysis, record, game)))
      walk.announcer.add(t`The review is ready.`);
  }

  useLayoutEffect((): (() => void) => {
    void run();
    return (): void => analysis.cancel();
  }, [analysis]);

  useLayoutEffect((): void => saveBookmark(id, walk), [walk.place.value]);

  // Coming back from a moment, the player goes on from its card.
  useLayoutEffect((): void => {
    if (study) walk.goToMove(study.moveNumber);
    else if (visited.current) document.getElementById(momentId(visited.current))?.focus();
    visited.current = study;
  }, [study]);

  const back = <Button onClick={(): void => open(undefined)}>{t`Back to the review`}</Button>;
  if (opened?.as === 'guess')
    return (
      <GuessView walk={walk} analysis={analysis}>
        {back}
      </GuessView>
    );
  if (opened?.as === 'asked' && asked.value) return <MomentView {...asked.value}>{back}</MomentView>;
  if (study) {
    const before = walk.positionBefore(study.moveNumber);
    const next = tour.find(({ moveNumber }: Study): boolean => moveNumber > study.moveNumber);
    const onward = (
      <>
        {next && (
          <Button onClick={(): void => open({ moveNumber: next.moveNumber, as: 'moment' })}>
            {t`Next moment`}
          </Button>
        )}
        {back}
      </>
    );
    return opened?.as === 'puzzle' ? (
      <PuzzleView puzzle={puzzleOf(id, before, study)} isAnswerKnown>
        <div class="row">{onward}</div>
      </PuzzleView>
    ) : (
      <MomentView key={study.moveNumber} study={study} before={before}>
        <Button primary onClick={(): void => open({ moveNumber: study.moveNumber, as: 'puzzle' })}>
          {t`Try again`}
        </Button>
        {onward}
      </MomentView>
    );
  }
  const [first] = tour;
  const count = tour.length;
  const wayIn = first && (
    <Button primary onClick={(): void => open({ moveNumber: first.moveNumber, as: 'moment' })}>
      {t`Learn from ${plural(count, { one: '# moment', other: '# moments' })}`}
    </Button>
  );
  return (
    <RecordView
      id={id}
      editor={editor}
      analysis={analysis}
      wayIn={wayIn}
      onRun={run}
      onGuess={(): void => {
        // At the end of a game there is nothing left to guess.
        if (walk.index === walk.line.value.length - 1) walk.stepTo(0);
        open({ as: 'guess' });
      }}
      onShow={(shown: Shown): void => {
        asked.value = shown;
        open({ as: 'asked' });
      }}
    >
      {!game.source.position && isAnalysed(record) && (
        <OwnSide names={record.summary} onClaim={(): false | Promise<void> => review.isComplete && run()} />
      )}
      {!isCaptureGo(record) && !analysis.progress.value && (
        <MomentList review={review} walk={walk} first={people[0] ?? 'black'} onOpen={open} />
      )}
    </RecordView>
  );
}

function missing(words: string): ComponentType {
  return deadEnd(words, { href: '#/games', label: t`All games` });
}

export async function studyPage(id: string): Promise<ComponentType> {
  const address = location.hash;
  await batch.giveUp(id);
  const game = await findReviewable(id);
  // The module has one record open, which a review that was left while it loaded must not replace.
  if (!game || location.hash !== address)
    return missing(t`That game is no longer stored here, or cannot be read.`);
  const record = openRecord(game.source);
  if ('error' in record) return missing(sentences(t`This game did not open.`, sgfErrorWords(record.error)));
  const walk = new Walk(record);
  const editor = new Editor(walk, gameKeeper(id, game.source.sgf));
  const { moves } = record.summary;
  const bookmark = readBookmark(id, moves);
  // A game just played is remembered by its end, and a shared position may have a move before it. Any other
  // record is met at its start.
  if (bookmark) walk.goAlong(bookmark);
  else walk.goToMove(game.source.position || isSharedPosition(id) ? moves : 0);
  return (): VNode => <ReviewScreen id={id} editor={editor} game={game} />;
}
