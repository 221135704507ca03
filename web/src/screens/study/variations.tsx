import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Edited, promoteVariation, removeVariation } from '../../platform/engine/edit-calls';
import type { Branch, NodeId } from '../../platform/engine/explorer-calls';
import type { PointMark } from '../../platform/engine/mark-values';
import { PASS, type Point } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';
import { type Mark, markAll } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import type { Editor } from './editor';
import { moveLabel } from './moment-words';
import type { Place } from './walk';

/** So many variations have letters, and so many are listed at a time. A joseki dictionary may have thousands. */
const ALPHABET = 26;

function letterOf(index: number): string {
  return index < ALPHABET ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
}

export function labelsOf({ markup }: Place): PointMark[] {
  return markup.marks.filter(({ shape }: PointMark): boolean => shape === 'label');
}

/** Where the record has labels, its comment speaks of those, and letters of ours would contradict it. */
function letterFor(place: Place, { move }: Branch, index: number): string {
  const labels = labelsOf(place);
  if (labels.length === 0) return letterOf(index);
  return labels.find(({ point }: PointMark): boolean => point === move?.point)?.label ?? '';
}

/** Shown only where there is a choice, or something other than the line being stepped along. */
function choices({ branches, line, node }: Place): Branch[] {
  return branches.length > 1 || line.at(-1) === node ? branches : [];
}

/** Where several variations start on one point, it shows the first one's letter, and a tap follows that one. */
export function branchMarks(place: Place): Mark[] {
  const letters = new Map<Point, string[]>();
  for (const [index, { move }] of choices(place).entries()) {
    if (move && move.point !== PASS)
      letters.set(move.point, [...(letters.get(move.point) ?? []).slice(0, ALPHABET), letterOf(index)]);
  }
  if (labelsOf(place).length > 0) return markAll([...letters.keys()], 'dot', t`variation`);
  return [...letters].map(
    ([point, all]: [Point, string[]]): Mark => ({
      point,
      shape: 'label',
      label: all[0],
      meaning: listOf(all.map((letter: string): string => t`variation ${letter}`)),
    }),
  );
}

/** The variation whose letter stands on `point`. */
export function branchAt(place: Place, point: Point): Branch | undefined {
  return choices(place).find(({ move }: Branch): boolean => move?.point === point);
}

export function Variations({ editor }: { editor: Editor }): VNode {
  const { walk } = editor;
  const place = walk.place.value;
  const { fork, board, node } = place;
  const box = useRef<HTMLFieldSetElement>(null);
  const unfolded = useSignal({ node, count: ALPHABET });
  const shown = unfolded.value.node === node ? unfolded.value.count : ALPHABET;
  const branches = choices(place);

  // These buttons go when they have done their work, so the box keeps the keyboard's place.
  const leaving = (action: () => void): (() => void) => {
    return (): void => {
      box.current?.focus({ preventScroll: true });
      action();
    };
  };
  const change = (edit: (at: { node: NodeId }) => Edited, done: string): (() => void) =>
    leaving((): void => {
      if (editor.edit((here: NodeId): Edited => edit({ node: here }))) walk.announcer.add(done);
    });
  const showMore = (): void => {
    unfolded.value = { node, count: 2 * shown };
  };

  return (
    <fieldset ref={box} class="field variations" aria-label={t`Variations`} tabIndex={-1}>
      <div class="actions">
        {branches.slice(0, shown).map(
          (branch: Branch, index: number): VNode => (
            <Button key={branch.node} onClick={leaving((): void => walk.go(branch.node))}>
              <b>{letterFor(place, branch, index)}</b>{' '}
              {branch.move ? moveLabel(branch.move, board) : t`Another position`}
            </Button>
          ),
        )}
        {branches.length > shown && <Button onClick={showMore}>{t`Show more variations`}</Button>}
      </div>
      <div class="actions">
        {fork !== null && <Button onClick={leaving((): void => walk.go(fork))}>{t`Back to the game`}</Button>}
        {place.canPromote && (
          <Button
            onClick={change(promoteVariation, t`The variation now comes first.`)}
          >{t`Promote variation`}</Button>
        )}
        {place.canRemove && (
          <Button onClick={change(removeVariation, t`It is deleted. Undo brings it back.`)}>
            {fork === null ? t`Delete from here on` : t`Delete variation`}
          </Button>
        )}
      </div>
      {fork === null && branches.length === 0 && <p class="faint">{t`Place a stone to try a variation.`}</p>}
    </fieldset>
  );
}
