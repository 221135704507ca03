import type { VNode } from 'preact';
import type { Study } from '../coach/values';
import { COLOURS, type Colour } from '../engine/values';
import type { RecordSummary } from '../records/sgf';
import { coachText } from '../text/coach';
import { reviewText } from '../text/review';
import type { Opened } from './opened-moment';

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
              onClick={(): void => onOpen({ moveNumber: study.moveNumber, as })}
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
