import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Remedies } from '../../features/coach/remedies';
import { goodMovesOf, momentsOf, type Review } from '../../features/reviews/stored-review';
import { LargerNetwork } from '../../features/thinking/larger-network';
import type { Study } from '../../platform/engine/coach-values';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { Button } from '../../ui/controls/controls';
import { goodMoveWords, momentTitle, momentWords } from './moment-words';
import type { Opened } from './opened-moment';
import type { Walk } from './walk';

interface MomentListProps {
  review: Review;
  walk: Walk;
  /** The player's own side is listed first. */
  first: Colour;
  onOpen(opened: Opened): void;
}

export function momentId({ moveNumber }: Study): string {
  return `moment-${moveNumber}`;
}

function sideTitle(colour: Colour, name: string): string {
  return name
    ? select(colour, { black: `Black’s moments (${name})`, other: `White’s moments (${name})` })
    : select(colour, { black: 'Black’s moments', other: 'White’s moments' });
}

export function MomentList({ review, walk, first, onOpen }: MomentListProps): VNode {
  const { summary } = walk.record;
  const card = (study: Study): VNode => (
    <article key={study.moveNumber} id={momentId(study)} class="card moment" tabIndex={-1}>
      <h4 id={`${momentId(study)}-title`}>{momentTitle(study, summary)}</h4>
      <p class="moment-words">{momentWords(study, summary)}</p>
      <div class="row">
        {(['moment', 'puzzle'] as const).map(
          (as: Opened['as']): VNode => (
            <button
              key={as}
              type="button"
              aria-describedby={`${momentId(study)}-title`}
              onClick={(): void => onOpen({ moveNumber: study.moveNumber, as })}
            >
              {as === 'moment' ? t`Show me` : t`Try again`}
            </button>
          ),
        )}
      </div>
      <Remedies cause={study.finding.cause} />
    </article>
  );
  const praise = (study: Study): VNode => (
    <div key={study.moveNumber} class="card moment">
      <p id={momentId(study)} class="moment-words">
        {goodMoveWords(study, summary)}
      </p>
      <Button
        describedBy={momentId(study)}
        onClick={(): void => {
          walk.goToMove(study.moveNumber);
          scrollTo(0, 0);
        }}
      >
        {t`Go to that move`}
      </Button>
    </div>
  );
  const side = (colour: Colour): VNode | null => {
    const isOwn = ({ played }: Study): boolean => played.colour === colour;
    const own = momentsOf(review).filter(isOwn);
    if (own.length === 0 && !review.isComplete) return null;
    return (
      <section key={colour} class="stack review-part">
        <h3>{sideTitle(colour, summary[colour])}</h3>
        {own.length > 0 ? own.map(card) : <p class="faint">{t`No costly move was found.`}</p>}
        {goodMovesOf(review).filter(isOwn).map(praise)}
      </section>
    );
  };
  return (
    <>
      {(first === 'black' ? COLOURS : COLOURS.toReversed()).map(side)}
      {review.isComplete && (
        <details>
          <summary>{t`More reliable reviews`}</summary>
          <div class="stack">
            <LargerNetwork />
          </div>
        </details>
      )}
    </>
  );
}
