import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { refusalWords } from '../../features/go-words/board';
import { STORED_YOU, youAs } from '../../features/records/unnamed-player';
import {
  type Edited,
  type EditHistory,
  editHistory,
  playAtNode,
  redoEdit,
  undoEdit,
} from '../../platform/engine/edit-calls';
import { type NodeId, writeRecord } from '../../platform/engine/explorer-calls';
import type { RecordSummary } from '../../platform/engine/sgf-calls';
import { PASS, type Point, type Refusal } from '../../platform/engine/values';
import type { Walk } from './walk';

/** Stores the record after each change. */
export type Keeper = (sgf: string, summary: RecordSummary) => void;

interface Telling {
  /** Said in place of where the player now is. */
  done?(): string;
  refused?(refusal: Refusal): string;
}

function recordToStore(): string {
  return writeRecord({ renaming: youAs(STORED_YOU) });
}

/** Makes the player's edits of the open record, tells what came of them, and has them stored. */
export class Editor {
  readonly history = signal<EditHistory>(editHistory({}));

  private written = recordToStore();

  constructor(
    readonly walk: Walk,
    private readonly keep: Keeper,
  ) {}

  /** False when it was refused. */
  edit(change: (node: NodeId) => Edited, { done, refused }: Telling = {}): boolean {
    const { announcer, place } = this.walk;
    const edited = change(place.peek().node);
    if ('refusal' in edited) {
      announcer.say(
        edited.refusal === 'recordFull'
          ? t`This record is as large as a record may be, so nothing can be added.`
          : (refused?.(edited.refusal) ?? t`That cannot be played here.`),
      );
      return false;
    }
    this.changed(edited.node);
    if (done) announcer.say(done());
    return true;
  }

  /** Follows the record where it has these moves, and else adds them. */
  play(...points: Point[]): void {
    const [first = PASS] = points;
    this.edit((node: NodeId): Edited => playAtNode({ node, points }), {
      refused:
        points.length === 1
          ? (refusal: Refusal): string => refusalWords(first, this.walk.place.peek().board, refusal)
          : undefined,
    });
  }

  undo(): void {
    this.travel(undoEdit({}), t`The last edit is undone.`, t`There is nothing to undo.`);
  }

  redo(): void {
    this.travel(redoEdit({}), t`The edit is back.`, t`There is nothing to redo.`);
  }

  private travel(node: NodeId | null, done: string, impossible: string): void {
    if (node === null) {
      this.walk.announcer.say(impossible);
    } else {
      this.changed(node);
      this.walk.announcer.add(done);
    }
  }

  private changed(node: NodeId): void {
    this.walk.refresh(node);
    this.history.value = editHistory({});
    const sgf = recordToStore();
    if (sgf !== this.written) this.keep(sgf, this.walk.record.summary);
    this.written = sgf;
  }
}
