import './study.css';
import { plural, t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addPuzzles } from '../../features/practice/changing-puzzles';
import { PuzzleView } from '../../features/practice/puzzle-view';
import { type Puzzle, puzzleOf } from '../../features/practice/stored-puzzles';
import { findSource } from '../../features/records/source';
import { sgfErrorWords } from '../../features/records/words';
import {
  continues,
  emptyReview,
  momentsOf,
  type Review,
  reviews,
} from '../../features/reviews/stored-review';
import type { Study } from '../../platform/engine/coach-values';
import { openRecord } from '../../platform/engine/explorer-calls';
import { type Colour, isCaptureGo } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { Analysis, isAnalysed } from './analysis';
import { readBookmark, saveBookmark } from './bookmark';
import { MomentList, momentId } from './moment-list';
import { MomentView } from './moment-view';
import { useOpenedMoment } from './opened-moment';
import { RecordView } from './record-view';
import { Walk } from './walk';

interface ReviewProps {
  id: string;
  walk: Walk;
  analysis: Analysis;
  /** Their moments join the practice list. */
  people: readonly Colour[];
}

/** The moments that "Next moment" leads through: the player's own, where the game has such a side. */
function tourOf(moments: readonly Study[], people: readonly Colour[]): Study[] {
  return moments.filter(
    ({ played }: Study): boolean => people.length === 0 || people.includes(played.colour),
  );
}

function ReviewScreen({ id, walk, analysis, people }: ReviewProps): VNode {
  const [opened, open] = useOpenedMoment();
  const review = analysis.review.value;
  const moments = momentsOf(review);
  const tour = tourOf(moments, people);
  const study = moments.find(({ moveNumber }: Study): boolean => moveNumber === opened?.moveNumber);
  const visited = useRef<Study | undefined>(undefined);
  const puzzleFrom = (moment: Study): Puzzle => puzzleOf(id, walk.positionBefore(moment.moveNumber), moment);
  const isOnScreen = useRef(true);

  async function run(): Promise<void> {
    if (!isAnalysed(walk.record) || !(await analysis.run()) || !isOnScreen.current) return;
    const puzzles = momentsOf(analysis.review.peek())
      .filter(({ played }: Study): boolean => people.includes(played.colour))
      .map(puzzleFrom);
    await tryStorage((store: Database): Promise<void> => addPuzzles(store, puzzles));
    walk.announcer.add(t`The review is ready.`);
  }

  useLayoutEffect((): (() => void) => {
    void run();
    return (): void => {
      isOnScreen.current = false;
      analysis.cancel();
    };
  }, []);

  useLayoutEffect((): void => saveBookmark(id, walk), [walk.place.value]);

  // Coming back from a moment, the player goes on from its card.
  useLayoutEffect((): void => {
    if (study) walk.goToMove(study.moveNumber);
    else if (visited.current) document.getElementById(momentId(visited.current))?.focus();
    visited.current = study;
  }, [study]);

  if (study) {
    const next = tour.find(({ moveNumber }: Study): boolean => moveNumber > study.moveNumber);
    const onward = (
      <>
        {next && (
          <Button onClick={(): void => open({ moveNumber: next.moveNumber, as: 'moment' })}>
            {t`Next moment`}
          </Button>
        )}
        <Button onClick={(): void => open(undefined)}>{t`Back to the review`}</Button>
      </>
    );
    return opened?.as === 'puzzle' ? (
      <PuzzleView puzzle={puzzleFrom(study)} isAnswerKnown>
        <div class="row">{onward}</div>
      </PuzzleView>
    ) : (
      <MomentView key={study.moveNumber} study={study} before={walk.positionBefore(study.moveNumber)}>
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
    <RecordView walk={walk} analysis={analysis} onRun={run} wayIn={wayIn}>
      {!isCaptureGo(walk.record) && !analysis.progress.value && (
        <MomentList
          moments={moments}
          summary={walk.record.summary}
          first={people[0] ?? 'black'}
          isComplete={review.isComplete}
          onOpen={open}
        />
      )}
    </RecordView>
  );
}

function missing(words: string): ComponentType {
  return (): VNode => (
    <div class="prose">
      <p role="alert">{words}</p>
      <a href="#/games">{t`All games`}</a>
    </div>
  );
}

export async function studyPage(id: string): Promise<ComponentType> {
  const address = location.hash;
  const [found, stored] = await Promise.all([
    findSource(id),
    tryStorage((store: Database): Promise<Review | undefined> => reviews.get(store, id)),
  ]);
  // The module has one record open, which a review that was left while it loaded must not replace.
  if (!found || location.hash !== address)
    return missing(t`That game is no longer stored here, or cannot be read.`);
  const record = openRecord(found.source);
  if ('error' in record) return missing(sentences(t`This game did not open.`, sgfErrorWords(record.error)));
  const empty = emptyReview(id, record.bareGame, record.summary, record.summary.moves);
  const analysis = new Analysis(
    stored && continues(stored, empty, record.unversionedBareGame) ? stored : empty,
    found.countedLead,
  );
  const walk = new Walk(id, record, found.source.sgf);
  const { moves } = record.summary;
  const bookmark = readBookmark(id, moves);
  // A game just played is remembered by its end; a record from elsewhere is met at its start.
  if (bookmark) walk.goAlong(bookmark);
  else walk.goToMove(found.source.position ? moves : 0);
  return (): VNode => <ReviewScreen id={id} walk={walk} analysis={analysis} people={found.people} />;
}
