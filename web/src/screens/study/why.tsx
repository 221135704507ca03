// "Why?" of the move just played, and "Why not here?" of any point.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { gradeWords } from '../../features/coach/grades';
import { purposeWords } from '../../features/coach/purposes';
import { doubtWords, reasonWords } from '../../features/coach/reasons';
import { Remedies } from '../../features/coach/remedies';
import { moveName, refusalWords } from '../../features/go-words/board';
import { type Explained, explainMove } from '../../platform/engine/coach-calls';
import type { Study } from '../../platform/engine/coach-values';
import type { AskOptions } from '../../platform/engine/pool';
import { tryMove } from '../../platform/engine/position-calls';
import { PASS, type Point, type Position } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { useAsking } from './asking';
import { moveLabel } from './moment-words';
import type { Walk } from './walk';

/** A move that has been searched, with the position in which it is played. */
export interface Shown {
  study: Study;
  before: Position;
}

type Answer = Explained & Shown;

export interface Why {
  answer: Answer | undefined;
  askOfLastMove(): void;
  askOfPoint(point: Point): void;
}

export function explanationWords({ study, grade, purpose, before }: Answer): string {
  const { played, best, pointsLost, finding } = study;
  const isFine = grade === 'best' || grade === 'good';
  return sentences(
    t`${{ move: moveLabel(played, before) }}.`,
    gradeWords(grade, pointsLost),
    purpose && purposeWords(purpose, before),
    reasonWords(study, before),
    !isFine && finding.cause === 'unknown' && t`The coach cannot name a reason.`,
    !isFine && (best === PASS ? t`Passing is better.` : t`${{ better: moveName(best, before) }} is better.`),
    doubtWords(study),
  );
}

export async function explain(before: Position, point: Point, signal: AbortSignal): Promise<Answer> {
  const options: AskOptions = { network: 'required', secondOpinion: true, signal };
  return { ...(await explainMove({ position: before, point }, options)), before };
}

export function useWhy(walk: Walk): Why {
  const { position, board } = walk.place.value;
  const { answer, ask } = useAsking<Answer>(walk.announcer, position);
  const askIn = (before: Position, point: Point): void =>
    ask(
      t`Thinking…`,
      (signal: AbortSignal): Promise<Answer> => explain(before, point, signal),
      explanationWords,
    );
  return {
    answer,
    askOfLastMove(): void {
      const last = position.moves.at(-1);
      if (last) askIn({ ...position, moves: position.moves.slice(0, -1), toMove: last.colour }, last.point);
      else walk.announcer.say(t`No move is played here.`);
    },
    askOfPoint(point: Point): void {
      const tried = tryMove({ position, point });
      if ('refusal' in tried) walk.announcer.say(refusalWords(point, board, tried.refusal));
      else askIn(position, point);
    },
  };
}

/** The answer itself is in the status line. */
export function WhyAnswer({ answer, onShow }: { answer: Answer; onShow(shown: Shown): void }): VNode | null {
  if (answer.grade === 'best' || answer.grade === 'good') return null;
  return (
    <div class="stack">
      <Button primary onClick={(): void => onShow(answer)}>{t`Show me why`}</Button>
      <Remedies cause={answer.study.finding.cause} />
    </div>
  );
}
