import { select, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { moveName } from '../../features/go-words/board';
import type { Branch } from '../../platform/engine/explorer-calls';
import { PASS, type Point, type Size } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';
import type { Mark } from '../../ui/board/marks';
import { Button } from '../../ui/controls/controls';
import type { Place, Walk } from './walk';

/** So many variations have letters, and so many are listed at a time. A joseki dictionary may have thousands. */
const ALPHABET = 26;

function letterOf(index: number): string {
  return index < ALPHABET ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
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

function branchLabel({ move: played }: Branch, size: Size): string {
  if (!played) return t`Another position`;
  const { colour } = played;
  const move = moveName(played.point, size);
  return select(colour, { black: `Black ${move}`, other: `White ${move}` });
}

export function Variations({ walk }: { walk: Walk }): VNode {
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
  const showMore = (): void => {
    unfolded.value = { node, count: 2 * shown };
  };

  return (
    <fieldset ref={box} class="field variations" aria-label={t`Variations`} tabIndex={-1}>
      <div class="actions">
        {branches.slice(0, shown).map(
          (branch: Branch, index: number): VNode => (
            <Button key={branch.node} onClick={leaving((): void => walk.go(branch.node))}>
              <b>{letterOf(index)}</b> {branchLabel(branch, board)}
            </Button>
          ),
        )}
        {branches.length > shown && <Button onClick={showMore}>{t`Show more variations`}</Button>}
      </div>
      <div class="actions">
        {fork !== null && <Button onClick={leaving((): void => walk.go(fork))}>{t`Back to the game`}</Button>}
        {fork !== null && (
          <Button onClick={leaving((): void => walk.removeVariation())}>{t`Delete variation`}</Button>
        )}
        {walk.removals.value > 0 && (
          <Button onClick={leaving((): void => walk.restoreVariation())}>{t`Undo the deletion`}</Button>
        )}
      </div>
      {fork === null && branches.length === 0 && <p class="faint">{t`Place a stone to try a variation.`}</p>}
    </fieldset>
  );
}
