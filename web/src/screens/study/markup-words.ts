// What a record draws on a position, and says of it, in words.

import { t } from '@lingui/core/macro';
import type { Judgement, NodeView } from '../../platform/engine/explorer-calls';
import type { LineMark, PointMark } from '../../platform/engine/mark-values';
import type { Point, Size } from '../../platform/engine/values';
import { listOf, sentences } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import type { Mark, Note } from '../../ui/board/marks';
import { labelMark, shapeMarks } from '../../ui/board/markup';

/** More than this cannot be followed by ear. */
const MOST_TOLD = 30;

/** A shape and a label on one point become one mark. */
export function pointMarks(marks: readonly PointMark[]): Mark[] {
  const byPoint = new Map<Point, Mark>();
  for (const { point, shape, label } of marks) {
    for (const mark of shape === 'label' ? [labelMark(point, label)] : shapeMarks([point], shape)) {
      const first = byPoint.get(point);
      byPoint.set(
        point,
        first ? { ...mark, ...first, meaning: listOf([first.meaning, mark.meaning]) } : mark,
      );
    }
  }
  return [...byPoint.values()];
}

/** All that the record draws on single points. */
export function pointNotes({ marks, selected, dimmed, territory }: NodeView['markup']): Note[] {
  const all = (points: readonly Point[], meaning: string): Note[] =>
    points.map((point: Point): Note => ({ point, meaning }));
  return [
    ...pointMarks(marks),
    ...all(selected, t`selected`),
    ...all(territory.black, t`Black’s territory`),
    ...all(territory.white, t`White’s territory`),
    ...all(dimmed, t`dimmed`),
  ];
}

export function lineWords(line: LineMark, size: Size): string {
  const [from, to] = [pointName(line.from, size), pointName(line.to, size)];
  return line.isArrow ? t`An arrow from ${from} to ${to}.` : t`A line from ${from} to ${to}.`;
}

export function markupWords({ markup, position }: NodeView): string {
  const points = pointNotes(markup).map(
    ({ point, meaning }: Note): string => t`${{ point: pointName(point, position) }}: ${{ mark: meaning }}.`,
  );
  // Lines come before the shaded points, which may run to hundreds.
  const all = points.toSpliced(
    pointMarks(markup.marks).length,
    0,
    ...markup.lines.map((line: LineMark): string => lineWords(line, position)),
  );
  const more = all.length - MOST_TOLD;
  return sentences(...all.slice(0, MOST_TOLD), more > 0 && t`And ${more} more.`);
}

export function judgementLabel(judgement: Judgement): string {
  const labels: Record<Judgement, string> = {
    BM: t`Bad move`,
    DO: t`Doubtful move`,
    IT: t`Interesting move`,
    TE: t`Skilful move`,
    GB: t`Good for Black`,
    GW: t`Good for White`,
    DM: t`Even position`,
    UC: t`Unclear position`,
    HO: t`Key moment`,
  };
  return labels[judgement];
}
