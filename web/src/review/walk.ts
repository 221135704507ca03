import { type Signal, signal } from '@preact/signals';
import { pointName } from '../board/geometry';
import { type BoardView, showBoard } from '../engine/position';
import type { Point, Position } from '../engine/values';
import { lastMoveWords } from '../play/narration';
import {
  type NodeId,
  type NodeView,
  type OpenRecord,
  playAtNode,
  removeVariation,
  showNode,
  writeRecord,
} from '../records/sgf';
import { addImports, replaceTree } from '../records/shelf';
import { Announcer } from '../shell/announcer';
import { showNotice } from '../shell/notices';
import { type Database, tryStorage } from '../storage/database';
import { boardText } from '../text/board';
import { reviewText } from '../text/review';

export interface Place extends NodeView {
  board: BoardView;
}

const ROOT: NodeId = 0;

function placeAt(node: NodeId): Place {
  const view = showNode({ node });
  return { ...view, board: showBoard({ position: view.position }) };
}

function placeWords({ node, move, moveNumber, board, fork }: Place): string {
  const still = node === ROOT ? reviewText.start : reviewText.setup;
  const words = move ? reviewText.atMove(moveNumber, lastMoveWords(board)) : still;
  return fork === null ? words : `${words} ${reviewText.inVariation}`;
}

/** Where the player is in the record that the SGF module has open. It stores the variations that they add. */
export class Walk {
  readonly place: Signal<Place> = signal(placeAt(ROOT));
  /** The line being stepped along. Stepping back within a variation keeps it, so that forward returns. */
  readonly line: Signal<readonly NodeId[]> = signal(this.place.peek().line);
  readonly announcer = new Announcer();

  private saving: Promise<unknown> = Promise.resolve();

  /** `stored` is the tree under `id`, if there is one yet. */
  constructor(
    private id: string,
    readonly record: OpenRecord,
    private stored: string | undefined,
  ) {
    this.announcer.say(placeWords(this.place.peek()));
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

  /** Takes up the line through `node`. */
  go(node: NodeId): void {
    this.show(node);
    this.line.value = this.place.peek().line;
  }

  goToMove(moves: number): void {
    this.go(this.record.nodesAfter[moves] ?? ROOT);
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

  /** Follows the record where it has this move, and else adds a variation. */
  play(point: Point): void {
    const { node, board } = this.place.peek();
    const played = playAtNode({ node, point });
    if ('refusal' in played) {
      this.announcer.say(boardText.refusal(pointName(point, board), played.refusal));
      return;
    }
    this.go(played.node);
    if (played.isNew) this.save();
  }

  removeVariation(): void {
    this.go(removeVariation({ node: this.place.peek().node }));
    this.announcer.add(reviewText.variationRemoved);
    this.save();
  }

  private show(node: NodeId): void {
    this.place.value = placeAt(node);
    this.announcer.say(placeWords(this.place.peek()));
  }

  private save(): void {
    const sgf = writeRecord({});
    const write = async (store: Database): Promise<void> => {
      if (!(await replaceTree(store, this.id, this.stored, sgf))) {
        this.id = (await addImports(store, [{ sgf, summary: this.record.summary }]))[0] ?? this.id;
        showNotice('otherTab', reviewText.otherTab);
      }
      this.stored = sgf;
    };
    this.saving = this.saving.then((): Promise<void> => tryStorage(write));
  }
}
