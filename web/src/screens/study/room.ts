// The state of the study room, and what it puts on the board.

import { t } from '@lingui/core/macro';
import { type Signal, signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Review } from '../../features/reviews/stored-review';
import type { Glance } from '../../platform/engine/coach-values';
import type { Move, Point } from '../../platform/engine/values';
import type { BoardProps } from '../../ui/board/board';
import { markAll } from '../../ui/board/marks';
import { moveNumbers, recordMarks, recordNotes, recordTerritory } from './board-layers';
import type { Editor } from './editor';
import { candidateMarks, type LiveAnalysis, useLiveAnalysis } from './live-analysis';
import { overlayOf, useGlance } from './overlays';
import { type Solving, useSolving } from './solving';
import { Tools } from './tools';
import { branchMarks } from './variations';
import { useWhy, type Why } from './why';

export const showsNumbers: Signal<boolean> = signal(false);

export interface Room {
  editor: Editor;
  tools: Tools;
  live: LiveAnalysis;
  glance: Glance | undefined;
  why: Why;
  solving: Solving;
  /** The candidate whose line is on the board: under the pointer or the focus, or else tapped. */
  pointedAt: Signal<Point | null>;
}

export function useRoom(editor: Editor, review: Review | undefined): Room {
  const { walk } = editor;
  const live = useLiveAnalysis(walk);
  const why = useWhy(walk);
  const latestWhy = useRef(why);
  latestWhy.current = why;
  const tools = useMemo(
    (): Tools => new Tools(editor, (point: Point): void => latestWhy.current.askOfPoint(point)),
    [],
  );
  // A question is about one position, so after a step a pick is a move again.
  useLayoutEffect((): void => {
    if (tools.tool.peek() === 'ask') tools.choose('move');
  }, [walk.place.value.node]);
  return {
    editor,
    tools,
    live,
    glance: useGlance(walk, review, live),
    why,
    solving: useSolving(walk),
    pointedAt: useSignal<Point | null>(null),
  };
}

/** What the record itself has to show, which is also what a picture of the position holds. */
export function recordOnBoard({
  editor,
}: Room): Required<Pick<BoardProps, 'board' | 'marks'>> & Pick<BoardProps, 'ownership'> {
  const place = editor.walk.place.value;
  return {
    board: place.board,
    marks: [...(showsNumbers.value ? moveNumbers(place) : []), ...recordMarks(place)],
    ownership: recordTerritory(place),
  };
}

/** The record's own marks come last, so that nothing of ours hides one that its comment speaks of. */
export function roomOnBoard(room: Room): BoardProps {
  const { editor, tools, live, glance, solving } = room;
  const place = editor.walk.place.value;
  const own = recordOnBoard(room);
  const overlay = overlayOf(glance, place, live.found && candidateMarks(live.found));
  const start = tools.lineStart.value;
  return {
    board: own.board,
    marks: [
      ...branchMarks(place),
      ...(overlay.marks ?? []),
      ...markAll(solving.solved?.target ?? [], 'triangle', t`at stake`),
      ...(start?.node === place.node ? markAll([start.point], 'rim', t`start of the line`) : []),
      ...own.marks,
    ],
    notes: recordNotes(place),
    ownership: overlay.ownership ?? own.ownership,
    ghost: tools.ghost,
    turn: place.node,
  };
}

/** The moves that are shown as yet to come. */
export function sequenceOf({ editor, live, why, solving, pointedAt }: Room): readonly Move[] {
  const point = pointedAt.value ?? live.chosen.value;
  const candidate = live.found?.candidates.find((it: { point: Point }): boolean => it.point === point);
  const { answer } = why;
  const askedAbout = answer?.before === editor.walk.place.value.position ? [answer.study.played] : undefined;
  return candidate?.line ?? solving.solved?.line ?? askedAbout ?? [];
}
