import { t } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import { lastMoveWords, refusalWords } from '../../features/go-words/board';
import { addImports, replaceTree } from '../../features/records/stored-trees';
import {
  type NodeId,
  type NodeView,
  nodeAtPath,
  type OpenRecord,
  pathToNode,
  playAtNode,
  removeVariation,
  restoreVariation,
  showNode,
  writeRecord,
} from '../../platform/engine/explorer-calls';
import { type BoardView, showBoard } from '../../platform/engine/position-calls';
import type { Point, Position } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Announcer } from '../../ui/announcer/announcer';
import { showNotice } from '../../ui/notices/notices';

export interface Place extends NodeView {
  board: BoardView;
}

const ROOT: NodeId = 0;

function placeAt(node: NodeId): Place {
  const view = showNode({ node });
  return { ...view, board: showBoard({ position: view.position }) };
}

function placeWords({ node, move, moveNumber, board, fork }: Place): string {
  const still = node === ROOT ? t`The start.` : t`No move is played here.`;
  return sentences(
    move ? sentences(t`Move ${moveNumber}.`, lastMoveWords(board)) : still,
    fork !== null && t`This is a variation.`,
  );
}

/** Where the player is in the record that the SGF module has open. It stores the variations that they add. */
export class Walk {
  readonly place: Signal<Place> = signal(placeAt(ROOT));
  /** The line being stepped along. Stepping back within a variation keeps it, so that forward returns. */
  readonly line: Signal<readonly NodeId[]> = signal(this.place.peek().line);
  readonly announcer = new Announcer();
  /** How many deleted variations can be brought back. */
  readonly removals = signal(0);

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
      this.announcer.say(
        played.refusal === 'recordFull'
          ? t`This record is as large as a record may be, so nothing can be added.`
          : refusalWords(point, board, played.refusal),
      );
      return;
    }
    this.go(played.node);
    if (played.isNew) this.save();
  }

  removeVariation(): void {
    this.go(removeVariation({ node: this.place.peek().node }));
    this.removals.value++;
    this.announcer.add(t`The variation is deleted.`);
    this.save();
  }

  restoreVariation(): void {
    const node = restoreVariation({});
    if (node === null) {
      this.announcer.say(t`This record is as large as a record may be, so nothing can be added.`);
      return;
    }
    this.removals.value--;
    this.go(node);
    this.announcer.add(t`The variation is back.`);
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
        showNotice(
          'otherTab',
          t`The stored game has changed or is gone, perhaps through another tab. Your version is kept in your games.`,
        );
      }
      this.stored = sgf;
    };
    this.saving = this.saving.then((): Promise<void> => tryStorage(write));
  }
}
