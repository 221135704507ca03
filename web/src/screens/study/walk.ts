import { t } from '@lingui/core/macro';
import { batch, type Signal, signal } from '@preact/signals';
import { lastMoveWords } from '../../features/go-words/board';
import {
  type NodeId,
  type NodeView,
  nodeAtPath,
  type OpenRecord,
  pathToNode,
  showNode,
  showRecord,
} from '../../platform/engine/explorer-calls';
import { type BoardView, showBoard } from '../../platform/engine/position-calls';
import type { Position } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Announcer } from '../../ui/announcer/announcer';
import { markupWords } from './markup-words';

export interface Place extends NodeView {
  board: BoardView;
}

const ROOT: NodeId = 0;

/** `position` is kept if it is the same, so that an edit of marks does not start any thinking afresh. */
function placeAt(node: NodeId, position?: Position): Place {
  const view = showNode({ node });
  if (JSON.stringify(position) === JSON.stringify(view.position) && position) view.position = position;
  return { ...view, board: showBoard({ position: view.position }) };
}

function placeWords({ node, move, moveNumber, board, fork }: Place): string {
  const still = node === ROOT ? t`The start.` : t`No move is played here.`;
  return sentences(
    move ? sentences(t`Move ${moveNumber}.`, lastMoveWords(board)) : still,
    fork !== null && t`This is a variation.`,
  );
}

/** Where the player is in the record that the SGF module has open. */
export class Walk {
  readonly place: Signal<Place> = signal(placeAt(ROOT));
  /** The line being stepped along. Stepping back within a variation keeps it, so that forward returns. */
  readonly line: Signal<readonly NodeId[]> = signal(this.place.peek().line);
  readonly announcer = new Announcer();

  private readonly whole: Signal<OpenRecord>;

  constructor(record: OpenRecord) {
    this.whole = signal(record);
    this.announcer.say(placeWords(this.place.peek()));
  }

  get record(): OpenRecord {
    return this.whole.value;
  }

  get index(): number {
    return this.line.value.indexOf(this.place.value.node);
  }

  /** The number of moves that lead here, when this is a position of the game itself. */
  get gameMoves(): number | undefined {
    const { node, moveNumber } = this.place.value;
    const { nodesBefore, nodesAfter } = this.record;
    return nodesBefore[moveNumber] === node || nodesAfter[moveNumber] === node ? moveNumber : undefined;
  }

  get path(): number[] {
    return pathToNode({ node: this.place.peek().node });
  }

  goAlong(path: number[]): void {
    this.go(nodeAtPath({ path }));
  }

  /** Takes up the line through `node`. */
  go(node: NodeId): void {
    this.show(node);
    this.line.value = this.place.peek().line;
  }

  goToMove(moves: number): void {
    this.go(this.record.nodesAfter[moves] ?? ROOT);
  }

  /** After the record has changed. */
  refresh(node: NodeId): void {
    batch((): void => {
      this.whole.value = showRecord({});
      this.go(node);
    });
  }

  stepTo(index: number): void {
    const node = this.line.peek()[index];
    if (node === undefined) return;
    this.show(node);
    if (this.place.peek().fork === null) this.line.value = this.place.peek().line;
  }

  positionBefore(moveNumber: number): Position {
    return showNode({ node: this.record.nodesBefore[moveNumber - 1] ?? ROOT }).position;
  }

  sayMarks(): void {
    this.announcer.say(markupWords(this.place.peek()) || t`Nothing is marked here.`);
  }

  private show(node: NodeId): void {
    this.place.value = placeAt(node, this.place.peek().position);
    this.announcer.say(placeWords(this.place.peek()));
  }
}
