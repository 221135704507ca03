import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type ConsoleProps, consoleShortcuts } from '../access/board-console';
import { groupAnswer } from '../access/questions';
import { Board } from '../board/board';
import { type Frame, framesOf, type Telling } from '../coach/showing';
import { useHeadingFocus } from '../coach/use-heading-focus';
import type { Study } from '../coach/values';
import { COLOURS, type Colour, type Point, type Position } from '../engine/values';
import { Announcer, Status } from '../play/announcer';
import { lastMoveWords } from '../play/narration';
import type { RecordSummary } from '../records/sgf';
import { Button, Segments } from '../shell/controls';
import { coachText } from '../text/coach';
import { reviewText } from '../text/review';
import { Stepper, type Steps, stepShortcuts } from './stepper';

export interface Opened {
  study: Study;
  as: 'moment' | 'puzzle';
}

interface MomentListProps {
  moments: readonly Study[];
  summary: RecordSummary;
  /** The player's own side is listed first. */
  first: Colour;
  isComplete: boolean;
  onOpen(opened: Opened): void;
}

export function momentId({ moveNumber }: Study): string {
  return `moment-${moveNumber}`;
}

export function MomentList({ moments, summary, first, isComplete, onOpen }: MomentListProps): VNode {
  const card = (study: Study): VNode => (
    <article key={study.moveNumber} id={momentId(study)} class="card moment" tabIndex={-1}>
      <h4 id={`${momentId(study)}-title`}>{reviewText.momentTitle(study, summary)}</h4>
      <p class="moment-words">{coachText.moment(study, summary)}</p>
      <div class="row">
        {(['moment', 'puzzle'] as const).map(
          (as: Opened['as']): VNode => (
            <button
              key={as}
              type="button"
              aria-describedby={`${momentId(study)}-title`}
              onClick={(): void => onOpen({ study, as })}
            >
              {as === 'moment' ? reviewText.showMe : coachText.tryAgain}
            </button>
          ),
        )}
      </div>
    </article>
  );
  const side = (colour: Colour): VNode | null => {
    const own = moments.filter(({ played }: Study): boolean => played.colour === colour);
    if (own.length === 0 && !isComplete) return null;
    return (
      <section key={colour} class="stack review-part">
        <h3>{reviewText.moments(colour, summary[colour])}</h3>
        {own.length > 0 ? own.map(card) : <p class="faint">{reviewText.noMoments}</p>}
      </section>
    );
  };
  return <>{(first === 'black' ? COLOURS : COLOURS.toReversed()).map(side)}</>;
}

interface MomentViewProps {
  study: Study;
  before: Position;
  onTry(): void;
  onBack(): void;
}

/** One moment played out on the board: what happened, or the better way. */
export function MomentView({ study, before, onTry, onBack }: MomentViewProps): VNode {
  const heading = useHeadingFocus();
  const shown = useSignal<{ telling: Telling; index: number }>({ telling: 'played', index: 1 });
  const { telling } = shown.value;
  const frames = useMemo((): Frame[] => framesOf(before, study, telling), [telling]);
  const last = frames.length - 1;
  const index = Math.min(shown.value.index, last);
  const frame = frames[index] as Frame;
  const steps: Steps = {
    index,
    last,
    onStep: (next: number): void => {
      shown.value = { telling, index: next };
    },
  };
  const announcer = useMemo((): Announcer => new Announcer(), []);
  useLayoutEffect((): void => {
    announcer.say(index === 0 ? reviewText.beforeMistake : lastMoveWords(frame.board));
    if (index === 1 && last > 1) announcer.add(reviewText.stepOn);
  }, [frame]);
  const asking: ConsoleProps = {
    board: frame.board,
    announcer,
    onPick: (point: Point): void => announcer.say(groupAnswer(frame.board, point)),
    onScore: (): void =>
      announcer.say(
        reviewText.lead(telling === 'played' && index > 0 ? study.blackLeadAfter : study.blackLeadBefore),
      ),
  };
  return (
    <div class="play review">
      <h2 ref={heading} class="play-heading" tabIndex={-1}>
        {reviewText.momentTitle(study, before)}
      </h2>
      <div class="play-table">
        <Board
          {...frame}
          shortcuts={{ ...consoleShortcuts(asking), ...stepShortcuts(steps) }}
          onPick={asking.onPick}
        />
        <Stepper {...steps} />
      </div>
      <div class="play-panel stack">
        <p class="moment-words">{coachText.moment(study, before)}</p>
        <Segments<Telling>
          label={reviewText.telling}
          options={reviewText.tellings}
          value={telling}
          onChange={(next: Telling): void => {
            shown.value = { telling: next, index: 1 };
          }}
        />
        <Status announcer={announcer} />
        <div class="row">
          <Button primary onClick={onTry}>
            {coachText.tryAgain}
          </Button>
          <Button onClick={onBack}>{reviewText.backToReview}</Button>
        </div>
      </div>
    </div>
  );
}
