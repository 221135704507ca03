import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { showTree, type TreeNode } from '../../platform/engine/explorer-calls';
import type { Walk } from './walk';

/** How many columns and rows are in view. */
const VIEW = { columns: 15, rows: 5 };
/** Up and Down look as far as the engine lets them, since a record with many variations has its lines far apart. */
const REACH = { columns: 1, rows: 100 };

function linkPath({ column, row, parentRow }: TreeNode): string {
  if (parentRow === null) return '';
  return `M${column - 1} ${parentRow}V${Math.max(parentRow, row - 1)}L${column} ${row}`;
}

/** The view starts as far back as it can while it keeps the player's node in the middle. */
function viewStart(places: number[], size: number): number {
  return Math.max(Math.min(...places), -Math.floor(size / 2)) - 0.5;
}

/** The part of the game tree round the player's place. Left and Right belong to the stepper. */
export function TreeView({ walk }: { walk: Walk }): VNode {
  const place = walk.place.value;
  const hintId = useId();
  const nodes = useMemo((): TreeNode[] => showTree({ node: place.node, ...VIEW }), [place]);
  const walked = new Set(walk.line.value);
  const left = viewStart(
    nodes.map(({ column }: TreeNode): number => column),
    VIEW.columns,
  );
  const top = viewStart(
    nodes.map(({ row }: TreeNode): number => row),
    VIEW.rows,
  );

  function changeLine(event: KeyboardEvent): void {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const [nearest] = showTree({ node: place.node, ...REACH })
      .filter(({ column, row }: TreeNode): boolean => column === 0 && way * row > 0)
      .sort((one: TreeNode, other: TreeNode): number => way * (one.row - other.row));
    if (nearest) walk.go(nearest.node);
    else walk.announcer.say(t`There is no other line that way.`);
  }

  return (
    <div
      class="tree"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the role leaves the arrow keys to the tree, in a screen reader too.
      tabIndex={0}
      aria-label={t`Game tree`}
      aria-describedby={hintId}
      onKeyDown={changeLine}
    >
      <span
        id={hintId}
        hidden
      >{t`Left and Right step along a line. Up and Down change to another line.`}</span>
      <svg aria-hidden="true" viewBox={`${left} ${top} ${VIEW.columns} ${VIEW.rows}`}>
        <path class="links" d={nodes.map(linkPath).join('')} />
        <path
          class="links walked"
          d={nodes
            .filter(({ node }: TreeNode): boolean => walked.has(node))
            .map(linkPath)
            .join('')}
        />
        <rect class="here" x="-0.46" y="-0.46" width="0.92" height="0.92" rx="0.2" />
        {nodes.map(
          ({ node, column, row, colour, hasComment }: TreeNode): VNode => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard moves through the tree as a whole.
            <g
              key={node}
              data-node={node}
              transform={`translate(${column} ${row})`}
              onClick={(): void => walk.go(node)}
            >
              <rect class="reach" x="-0.5" y="-0.5" width="1" height="1" />
              {colour ? <circle class={colour} r="0.3" /> : <path class="still" d="M0-.3L.3 0L0 .3L-.3 0Z" />}
              {hasComment && <circle class={`remark on-${colour ?? 'white'}`} r="0.1" />}
            </g>
          ),
        )}
      </svg>
    </div>
  );
}
