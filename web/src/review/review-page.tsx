import './review.css';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PuzzleView } from '../coach/puzzle-view';
import { addPuzzles, type Puzzle, puzzleOf } from '../coach/puzzles';
import type { Study } from '../coach/values';
import type { Colour } from '../engine/values';
import { loadSgf, openRecord } from '../records/sgf';
import { findSource } from '../records/source';
import { Button } from '../shell/controls';
import { type Database, tryStorage } from '../storage/database';
import { coachText, practiceText } from '../text/coach';
import { recordsText } from '../text/records';
import { reviewText } from '../text/review';
import { Analysis } from './analysis';
import { MomentList, momentId, type Opened } from './moment-list';
import { MomentView } from './moment-view';
import { RecordView } from './record-view';
import { continues, emptyReview, momentsOf, type Review, readReview } from './stored-review';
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
  const opened = useSignal<Opened | null>(null);
  const visited = useRef<Study | null>(null);
  const puzzleFrom = (study: Study): Puzzle => puzzleOf(id, walk.positionBefore(study.moveNumber), study);
  const isOnScreen = useRef(true);

  async function run(): Promise<void> {
    if (walk.record.summary.moves === 0 || !(await analysis.run()) || !isOnScreen.current) return;
    const moments = momentsOf(analysis.review.peek());
    const puzzles = moments
      .filter(({ played }: Study): boolean => people.includes(played.colour))
      .map(puzzleFrom);
    await tryStorage((store: Database): Promise<void> => addPuzzles(store, puzzles));
    walk.announcer.add(reviewText.finished(moments.length));
  }

  useLayoutEffect((): (() => void) => {
    void run();
    return (): void => {
      isOnScreen.current = false;
      analysis.cancel();
    };
  }, []);

  // Coming back from a moment, the player goes on from its card.
  useLayoutEffect((): void => {
    if (!opened.value && visited.current) document.getElementById(momentId(visited.current))?.focus();
  }, [opened.value]);

  function open(next: Opened | null): void {
    if (next) {
      visited.current = next.study;
      walk.goToMove(next.study.moveNumber);
    }
    opened.value = next;
  }

  const review = analysis.review.value;
  const moments = momentsOf(review);
  if (opened.value) {
    const { study, as } = opened.value;
    const next = tourOf(moments, people).find(
      ({ moveNumber }: Study): boolean => moveNumber > study.moveNumber,
    );
    const onward = (
      <>
        {next && (
          <Button onClick={(): void => open({ study: next, as: 'moment' })}>{practiceText.next}</Button>
        )}
        <Button onClick={(): void => open(null)}>{reviewText.backToReview}</Button>
      </>
    );
    return as === 'puzzle' ? (
      <PuzzleView puzzle={puzzleFrom(study)}>
        <div class="row">{onward}</div>
      </PuzzleView>
    ) : (
      <MomentView key={study.moveNumber} study={study} before={walk.positionBefore(study.moveNumber)}>
        <Button primary onClick={(): void => open({ study, as: 'puzzle' })}>
          {coachText.tryAgain}
        </Button>
        {onward}
      </MomentView>
    );
  }
  const tour = tourOf(moments, people);
  const [first] = tour;
  const wayIn = first && (
    <Button primary onClick={(): void => open({ study: first, as: 'moment' })}>
      {reviewText.tour(tour.length)}
    </Button>
  );
  return (
    <RecordView walk={walk} analysis={analysis} onRun={run} wayIn={wayIn}>
      {!analysis.progress.value && (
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

function Missing(): VNode {
  return (
    <div class="prose">
      <p role="alert">{recordsText.gone}</p>
      <a href="#/games">{recordsText.back}</a>
    </div>
  );
}

export async function reviewPage(id: string): Promise<ComponentType> {
  const address = location.hash;
  const [found, stored] = await Promise.all([
    findSource(id),
    tryStorage((store: Database): Promise<Review | undefined> => readReview(store, id)),
    loadSgf(),
  ]);
  // The module has one record open, which a review that was left while it loaded must not replace.
  if (!found || location.hash !== address) return Missing;
  const record = openRecord(found.source);
  if ('error' in record) return Missing;
  const empty = emptyReview(id, record.bareGame, record.summary, record.summary.moves);
  const analysis = new Analysis(stored && continues(stored, empty) ? stored : empty);
  const walk = new Walk(id, record, found.source.sgf);
  // A game just played is remembered by its end; a record from elsewhere is met at its start.
  if (found.source.position) walk.goToMove(record.summary.moves);
  return (): VNode => <ReviewScreen id={id} walk={walk} analysis={analysis} people={found.people} />;
}
