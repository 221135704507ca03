// The network's view of the position on the board: its best moves, and who owns what.

import { t } from '@lingui/core/macro';
import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { moveName } from '../../features/go-words/board';
import { leadWords } from '../../features/go-words/results';
import type { Review } from '../../features/reviews/stored-review';
import { failureWords } from '../../features/thinking/failure-words';
import { glanceAtPosition } from '../../platform/engine/coach-calls';
import { type Glance, ownershipOf, type Study } from '../../platform/engine/coach-values';
import { isCaptureGo, PASS, type Point, type Size } from '../../platform/engine/values';
import { listOf, sentences } from '../../platform/messages/formats';
import type { DrawingProps } from '../../ui/board/drawing';
import type { Mark } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import type { LiveAnalysis } from './live-analysis';
import { labelsOf } from './variations';
import type { Place, Walk } from './walk';

const shown = signal({ bestMoves: false, ownership: false });

/** Where the deeper pass has studied a move, its findings outrank the first impression. */
function studiedGlance({ glances, leads, studies }: Review, moves: number): Glance | undefined {
  const glance = glances[moves];
  if (!glance) return undefined;
  const best = studies.find(({ moveNumber }: Study): boolean => moveNumber === moves + 1)?.best;
  const suggestions = [...new Set(best === undefined ? glance.suggestions : [best, ...glance.suggestions])];
  return { ...glance, blackLead: leads[moves] ?? glance.blackLead, suggestions: suggestions.slice(0, 3) };
}

/** From live analysis, or the review where it has one; a variation's is asked for while an overlay is on. */
export function useGlance(walk: Walk, review: Review | undefined, live: LiveAnalysis): Glance | undefined {
  const place = walk.place.value;
  const asked = useSignal<{ place: Place; glance: Glance } | null>(null);
  const moves = walk.gameMoves;
  const kept = moves === undefined || !review ? undefined : studiedGlance(review, moves);
  const isWanted =
    !kept &&
    !live.isOn.value &&
    !isCaptureGo(walk.record) &&
    (shown.value.bestMoves || shown.value.ownership);

  useEffect((): (() => void) | undefined => {
    if (!isWanted) return undefined;
    const leaving = new AbortController();
    glanceAtPosition({ position: place.position }, { network: 'required', signal: leaving.signal }).then(
      (glance: Glance): void => {
        asked.value = { place, glance };
      },
      (error: unknown): void => {
        if (!leaving.signal.aborted) walk.announcer.add(failureWords(error));
      },
    );
    return (): void => leaving.abort();
  }, [place, isWanted]);

  return live.found ?? kept ?? (asked.value?.place === place ? asked.value.glance : undefined);
}

/** Live analysis has marks of its own for the best moves. Among a record's labels, our numbers are ringed. */
export function overlayOf(
  glance: Glance | undefined,
  place: Place,
  liveMarks?: Mark[],
): Pick<DrawingProps, 'marks' | 'ownership'> {
  if (!glance) return {};
  const shape = labelsOf(place).length > 0 ? 'rim' : 'label';
  const rank = (point: Point, index: number): Mark[] =>
    point === PASS
      ? []
      : [{ point, shape, label: String(index + 1), meaning: t`choice ${{ rank: index + 1 }}` }];
  return {
    marks: shown.value.bestMoves ? (liveMarks ?? glance.suggestions.flatMap(rank)) : [],
    ownership: shown.value.ownership ? ownershipOf(glance) : undefined,
  };
}

export function glanceWords(glance: Glance | undefined, size: Size): string {
  if (!glance) return '';
  const names = glance.suggestions.map((point: Point): string => moveName(point, size));
  return sentences(
    leadWords(glance.blackLead),
    shown.value.bestMoves && t`Best next: ${{ moves: listOf(names) }}.`,
  );
}

export function OverlayButtons({ isOn }: Pick<LiveAnalysis, 'isOn'>): VNode {
  const toggleLive = (): void => {
    isOn.value = !isOn.value;
    if (isOn.value) shown.value = { ...shown.value, bestMoves: true };
  };
  const toggle = (name: 'bestMoves' | 'ownership'): VNode => (
    <Button
      key={name}
      pressed={shown.value[name]}
      onClick={(): void => {
        shown.value = { ...shown.value, [name]: !shown.value[name] };
      }}
    >
      {name === 'bestMoves' ? t`Best moves` : t`Ownership`}
    </Button>
  );
  return (
    <>
      {(['bestMoves', 'ownership'] as const).map(toggle)}
      <Button pressed={isOn.value} onClick={toggleLive}>{t`Live analysis`}</Button>
    </>
  );
}
