// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be stretched over the drawing point for point.
// biome-ignore-all lint/a11y/useFocusableInteractive: the points take the focus, and their rows never do.

import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Crop, Point, Size } from '../../platform/engine/values';
import { columnsOf, isInCrop, pointAfterKey, rowsOf } from './geometry';
import { type Shortcuts, useLetterKeys } from './shortcuts';

interface PointGridProps {
  size: Size;
  crop: Crop;
  /** Each point's name for screen readers. */
  names: readonly string[];
  shortcuts?: Shortcuts;
  /** `touchedPixels` is the width of a point when a finger chose it. */
  onPick(point: Point, touchedPixels?: number): void;
  /** The point under the mouse or the keyboard's cursor. */
  onPointAt(point: Point | null): void;
}

/** The unseen grid over the drawing, which takes the pointer, the keys and the screen reader. */
export function PointGrid({ size, crop, names, shortcuts, onPick, onPointAt }: PointGridProps): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const isTouch = useRef(false);
  const focused = useSignal<Point | null>(null);
  const hasUsedKeys = useSignal(false);
  const middle =
    (crop.top + Math.floor(crop.height / 2)) * size.width + crop.left + Math.floor(crop.width / 2);
  const cursor = focused.value !== null && isInCrop(focused.value, size, crop) ? focused.value : middle;

  function moveTo(point: Point): void {
    if (!isInCrop(point, size, crop)) return;
    grid.current?.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
    onPointAt(point);
  }

  const takeLetter = useLetterKeys({ size, shortcuts, moveTo });

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, point: Point): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!takeLetter(event, point)) {
      const next = pointAfterKey(event.key, point, size, crop);
      if (next !== undefined) moveTo(next);
      else if (event.key !== 'Enter' && event.key !== ' ') return;
      else if (!event.repeat) onPick(point);
    }
    event.preventDefault();
    hasUsedKeys.value = true;
  }

  const cell = (point: Point): VNode => (
    <div
      key={point}
      role="gridcell"
      data-point={point}
      aria-label={names[point]}
      aria-description={
        point === cursor && shortcuts?.t && !hasUsedKeys.value
          ? t`Arrows choose a point and Enter plays. Press T to type a move, M for the last move, G for this group, A for ataris, S for the score.`
          : undefined
      }
      tabIndex={point === cursor ? 0 : -1}
      onFocus={(): void => {
        focused.value = point;
      }}
      onKeyDown={(event: TargetedKeyboardEvent<HTMLElement>): void => onKeyDown(event, point)}
      onPointerEnter={(event: PointerEvent): void => onPointAt(event.pointerType === 'touch' ? null : point)}
      onClick={(event: MouseEvent): void => {
        onPick(
          point,
          isTouch.current ? (event.target as HTMLElement).getBoundingClientRect().width : undefined,
        );
        isTouch.current = false;
      }}
    />
  );

  return (
    <div
      ref={grid}
      class="point-grid"
      role="grid"
      aria-label={t`Go board`}
      onPointerDown={(event: PointerEvent): void => {
        isTouch.current = event.pointerType === 'touch';
      }}
      onPointerLeave={(): void => onPointAt(null)}
      onFocusOut={(): void => onPointAt(null)}
    >
      {rowsOf(crop).map(
        (y: number): VNode => (
          <div key={y} role="row">
            {columnsOf(crop).map((x: number): VNode => cell(y * size.width + x))}
          </div>
        ),
      )}
    </div>
  );
}
