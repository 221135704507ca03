// What picking a point of the study board does.

import { select, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { wellFormed } from '../../platform/browser/unicode';
import {
  type Edited,
  type Shading,
  setStone,
  toggleLineMark,
  togglePointMark,
  toggleShading,
} from '../../platform/engine/edit-calls';
import type { NodeId } from '../../platform/engine/explorer-calls';
import type { PointMark } from '../../platform/engine/mark-values';
import { type Colour, colourAt, type Point } from '../../platform/engine/values';
import { listOf } from '../../platform/messages/formats';
import { pointName } from '../../ui/board/geometry';
import type { Note } from '../../ui/board/marks';
import type { Editor } from './editor';
import { lineWords, pointNotes } from './markup-words';
import { branchAt } from './variations';

export type Tool = 'move' | 'ask' | Colour | 'erase' | PointMark['shape'] | Shading | 'line' | 'arrow';

export class Tools {
  readonly tool = signal<Tool>('move');
  /** For the label tool. Empty means the next free letter. */
  readonly label = signal('');
  /** Where the line that is being drawn starts. */
  readonly lineStart = signal<{ node: NodeId; point: Point } | null>(null);

  constructor(
    private readonly editor: Editor,
    private readonly ask: (point: Point) => void,
  ) {}

  /** The stone that a pick would place. */
  get ghost(): Colour | undefined {
    const tool = this.tool.value;
    if (tool === 'black' || tool === 'white') return tool;
    return tool === 'move' ? this.editor.walk.place.value.position.toMove : undefined;
  }

  choose(tool: Tool): void {
    this.tool.value = tool;
    this.lineStart.value = null;
  }

  pick(point: Point): void {
    const tool = this.tool.peek();
    switch (tool) {
      case 'move':
        this.move(point);
        break;
      case 'ask':
        this.ask(point);
        break;
      case 'black':
      case 'white':
      case 'erase':
        this.setUp(point, tool === 'erase' ? null : tool);
        break;
      case 'line':
      case 'arrow':
        this.drawLine(point, tool === 'arrow');
        break;
      case 'selected':
      case 'dimmed':
      case 'blackTerritory':
      case 'whiteTerritory':
        this.mark(point, (node: NodeId): Edited => toggleShading({ node, point, shading: tool }));
        break;
      default: {
        const label = tool === 'label' ? wellFormed(this.label.peek().trim()) : '';
        this.mark(point, (node: NodeId): Edited => togglePointMark({ node, point, shape: tool, label }));
      }
    }
  }

  private move(point: Point): void {
    const { walk } = this.editor;
    const branch = branchAt(walk.place.peek(), point);
    if (branch) walk.go(branch.node);
    else this.editor.play(point);
  }

  /** A stone of the colour in hand is taken off again. */
  private setUp(picked: Point, inHand: Colour | null): void {
    const { board } = this.editor.walk.place.peek();
    const colour = colourAt(board.stones, picked) === inHand ? null : inHand;
    const point = pointName(picked, board);
    this.editor.edit((node: NodeId): Edited => setStone({ node, point: picked, colour }), {
      done: (): string =>
        select(colour ?? 'none', {
          black: `A black stone is at ${point}.`,
          white: `A white stone is at ${point}.`,
          other: `${point} is empty.`,
        }),
      refused: (): string => t`A stone at ${point} would leave stones with no liberty.`,
    });
  }

  private mark(picked: Point, toggle: (node: NodeId) => Edited): void {
    const { place } = this.editor.walk;
    const point = pointName(picked, place.peek().board);
    this.editor.edit(toggle, {
      done: (): string => {
        const now = pointNotes(place.peek().markup).flatMap((it: Note): string | [] =>
          it.point === picked ? it.meaning : [],
        );
        return now.length > 0 ? t`${point}: ${{ mark: listOf(now) }}.` : t`${point} has no mark.`;
      },
    });
  }

  private drawLine(to: Point, isArrow: boolean): void {
    const { place, announcer } = this.editor.walk;
    const { node, board, markup } = place.peek();
    const start = this.lineStart.peek();
    const isStarted = start?.node === node;
    this.lineStart.value = isStarted ? null : { node, point: to };
    if (!isStarted) {
      announcer.say(t`It starts at ${{ point: pointName(to, board) }}. Choose where it ends.`);
    } else if (start.point === to) {
      announcer.say(t`Nothing is drawn.`);
    } else {
      const line = { from: start.point, to, isArrow };
      this.editor.edit((): Edited => toggleLineMark({ node, ...line }), {
        done: (): string =>
          place.peek().markup.lines.length < markup.lines.length
            ? t`It is rubbed out.`
            : lineWords(line, board),
      });
    }
  }
}
