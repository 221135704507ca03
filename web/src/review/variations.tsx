import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Mark } from '../board/marks';
import { PASS } from '../engine/values';
import type { Branch, NodeId } from '../records/sgf';
import { Button } from '../shell/controls';
import { reviewText } from '../text/review';
import type { Place, Walk } from './walk';

function letterOf(index: number): string {
  return index < 26 ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
}

/** Shown only where there is a choice, or something other than the line being stepped along. */
function choices({ branches, line, node }: Place): Branch[] {
  return branches.length > 1 || line.at(-1) === node ? branches : [];
}

export function branchMarks(place: Place): Mark[] {
  return choices(place).flatMap(({ move }: Branch, index: number): Mark[] => {
    const label = letterOf(index);
    if (!move || move.point === PASS) return [];
    return [{ point: move.point, shape: 'label', label, meaning: reviewText.branchAt(label) }];
  });
}

export function Variations({ walk }: { walk: Walk }): VNode {
  const place = walk.place.value;
  const { fork, board } = place;
  const box = useRef<HTMLFieldSetElement>(null);
  // A variation may be a file's own, with its comments, so deleting it takes a second press.
  const doomed = useSignal<NodeId | null>(null);
  const isDoomed = doomed.value === place.node;

  // These buttons go when they have done their work, so the box keeps the keyboard's place.
  const leaving = (action: () => void): (() => void) => {
    return (): void => {
      box.current?.focus({ preventScroll: true });
      doomed.value = null;
      action();
    };
  };
  const doom = (): void => {
    doomed.value = place.node;
  };

  return (
    <fieldset ref={box} class="field variations" aria-label={reviewText.variations} tabIndex={-1}>
      <div class="actions">
        {choices(place).map(
          ({ node, move }: Branch, index: number): VNode => (
            <Button key={node} onClick={leaving((): void => walk.go(node))}>
              <b>{letterOf(index)}</b> {reviewText.branch(move, board)}
            </Button>
          ),
        )}
      </div>
      {fork !== null && (
        <div class="actions">
          <Button onClick={leaving((): void => walk.go(fork))}>{reviewText.backToGame}</Button>
          <Button primary={isDoomed} onClick={isDoomed ? leaving((): void => walk.removeVariation()) : doom}>
            {isDoomed ? reviewText.confirmRemoval : reviewText.removeVariation}
          </Button>
        </div>
      )}
      {fork === null && choices(place).length === 0 && <p class="faint">{reviewText.tryMoves}</p>}
    </fieldset>
  );
}
