// A numbered diagram, and the notes of its caption.

import './paper.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Figure, NumberedMove } from '../../platform/engine/sharing-calls';
import { type Crop, PASS } from '../../platform/engine/values';
import { facts } from '../../platform/messages/formats';
import { Drawing } from '../../ui/board/drawing';
import { pointName } from '../../ui/board/geometry';
import type { Mark } from '../../ui/board/marks';
import { labelMark } from '../../ui/board/markup';
import { Button } from '../../ui/controls/controls';
import { PRINT_ICON } from '../../ui/icons/other-icons';

export function FigureDrawing({ figure, crop }: { figure: Figure; crop?: Crop }): VNode {
  const numbers = figure.drawn.map(
    ({ point, number }: NumberedMove): Mark => labelMark(point, String(number)),
  );
  return <Drawing board={figure} crop={crop} marks={numbers} coordinates />;
}

/** Such as "12 at 5 · 14 passes". */
export function notesLabel(figure: Figure): string {
  const notes = figure.noted.map(({ number, point, under }: NumberedMove): string => {
    if (point === PASS)
      return t({
        message: `${number} passes`,
        comment: 'In a diagram’s caption: the move of that number is a pass.',
      });
    const place = under > 0 ? String(under) : pointName(point, figure);
    return t({
      message: `${number} at ${place}`,
      comment: 'In a diagram’s caption: that move is played on the place of another, as in “12 at 5”.',
    });
  });
  return facts(...notes.map((note: string): string => note.replaceAll(' ', '\u00a0')));
}

export function PrintButton({ unavailable }: { unavailable?: boolean }): VNode {
  return (
    <Button
      primary
      icon={PRINT_ICON}
      unavailable={unavailable}
      onClick={(): void => print()}
    >{t`Print`}</Button>
  );
}
