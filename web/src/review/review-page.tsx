import './review.css';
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
import { MomentList, momentId } from './moment-list';
import { MomentView } from './moment-view';
import { useOpenedMoment } from './opened-moment';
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

/** The move at which each game's review was last left, for as long as the page lives. */
const leftAt = new Map<string, number>();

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
    if (walk.record.summary.moves === 0 || !(await analysis.run()) || !isOnScreen.current) return;
    const puzzles = momentsOf(analysis.review.peek())
      .filter(({ played }: Study): boolean => people.includes(played.colour))
      .map(puzzleFrom);
    await tryStorage((store: Database): Promise<void> => addPuzzles(store, puzzles));
    walk.announcer.add(reviewText.finished);
  }

  useLayoutEffect((): (() => void) => {
    void run();
    return (): void => {
      isOnScreen.current = false;
      analysis.cancel();
      leftAt.set(walk.record.bareGame, walk.place.peek().moveNumber);
    };
  }, []);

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
            {practiceText.next}
          </Button>
        )}
        <Button onClick={(): void => open(undefined)}>{reviewText.backToReview}</Button>
      </>
    );
    return opened?.as === 'puzzle' ? (
      <PuzzleView puzzle={puzzleFrom(study)} isAnswerKnown>
        <div class="row">{onward}</div>
      </PuzzleView>
    ) : (
      <MomentView key={study.moveNumber} study={study} before={walk.positionBefore(study.moveNumber)}>
        <Button primary onClick={(): void => open({ moveNumber: study.moveNumber, as: 'puzzle' })}>
          {coachText.tryAgain}
        </Button>
        {onward}
      </MomentView>
    );
  }
  const [first] = tour;
  const wayIn = first && (
    <Button primary onClick={(): void => open({ moveNumber: first.moveNumber, as: 'moment' })}>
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
  walk.goToMove(
    Math.min(record.summary.moves, leftAt.get(record.bareGame) ?? (found.source.position ? Infinity : 0)),
  );
  return (): VNode => <ReviewScreen id={id} walk={walk} analysis={analysis} people={found.people} />;
}
