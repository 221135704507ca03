import { t } from '@lingui/core/macro';
import { eyeMarks } from '../../features/fight-words/why';
import { colourAt, PASS, type Point } from '../../platform/engine/values';
import { numberOf } from '../../platform/messages/formats';
import { type Mark, markAll } from '../../ui/board/marks';
import { labelMark, shapeMarks } from '../../ui/board/markup';
import type { ExerciseRun } from './exercise-run';

function present(point: Point | null): Point[] {
  return point === null || point === PASS ? [] : [point];
}

/** The author's marks, for as long as they are true, and then what the last answer points out. */
export function exerciseMarks({ opened, feedback, playback, missed, hint }: ExerciseRun): Mark[] {
  const { stones } = playback.board.value;
  const { black, white } = opened.start.position;
  const isStanding = (stone: Point): boolean =>
    (colourAt(stones, stone) === 'black' ? black : colourAt(stones, stone) === 'white' ? white : []).includes(
      stone,
    );
  const drawn = [
    ...shapeMarks(opened.marked.filter(isStanding), 'triangle'),
    ...opened.labels.map(
      ({ point, letter }: { point: Point; letter: string }): Mark => labelMark(point, letter),
    ),
  ];
  if (playback.isPlaying.value) return drawn;
  const { found, liberties } = feedback.value;
  return [
    ...drawn,
    ...('options' in opened
      ? found.map((point: Point, index: number): Mark => labelMark(point, numberOf(index + 1)))
      : markAll(found, 'square', t`found`)),
    ...markAll(liberties, 'dot', t`liberty`),
    ...eyeMarks(feedback.value),
    ...markAll(present(missed.value), 'cross', t`tried`),
    ...markAll(present(hint.value), 'ring', t`try here`),
  ];
}
