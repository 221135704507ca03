import { select, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Study } from '../../platform/engine/coach-values';
import type { RecordSummary } from '../../platform/engine/sgf-calls';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { momentTitle, momentWords } from './moment-words';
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

function sideTitle(colour: Colour, name: string): string {
  return name
    ? select(colour, { black: `Black’s moments (${name})`, other: `White’s moments (${name})` })
    : select(colour, { black: 'Black’s moments', other: 'White’s moments' });
}

export function MomentList({ moments, summary, first, isComplete, onOpen }: MomentListProps): VNode {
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
    </article>
  );
  const side = (colour: Colour): VNode | null => {
    const own = moments.filter(({ played }: Study): boolean => played.colour === colour);
    if (own.length === 0 && !isComplete) return null;
    return (
      <section key={colour} class="stack review-part">
        <h3>{sideTitle(colour, summary[colour])}</h3>
        {own.length > 0 ? own.map(card) : <p class="faint">{t`No costly move was found.`}</p>}
      </section>
    );
  };
  return <>{(first === 'black' ? COLOURS : COLOURS.toReversed()).map(side)}</>;
}
