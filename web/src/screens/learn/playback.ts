import { type Signal, signal } from '@preact/signals';
import { settings } from '../../features/settings/settings';
import { pause } from '../../platform/browser/pause';
import { type BoardView, showBoard } from '../../platform/engine/position-calls';
import { PASS, type Position } from '../../platform/engine/values';
import { soundStone } from '../../ui/sound/stones';

/** Long enough to see one stone land before the next. */
const MOVE_MS = 450;
/** A long chase runs faster, so that it takes no more than this. */
const LONGEST_MS = 3000;

/** Shows the moves that lead to a position one by one. */
export class Playback {
  readonly board: Signal<BoardView>;
  readonly isPlaying = signal(false);
  private shown: number;

  constructor(
    position: Position,
    private readonly leaving: AbortSignal,
  ) {
    this.board = signal(showBoard({ position }));
    this.shown = position.moves.length;
  }

  jumpTo(position: Position): void {
    this.board.value = showBoard({ position });
    this.shown = position.moves.length;
  }

  /** `position` follows from the one on show. */
  async playTo(position: Position): Promise<void> {
    const all = position.moves.length;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const interval = Math.min(MOVE_MS, LONGEST_MS / (all - this.shown));
    this.isPlaying.value = true;
    while (this.shown < all && !this.leaving.aborted) {
      this.jumpTo({ ...position, moves: position.moves.slice(0, isStill ? all : this.shown + 1) });
      const { lastMove, lastCaptured } = this.board.peek();
      if (settings.value.sounds && lastMove?.point !== PASS) soundStone(lastCaptured.length);
      if (this.shown < all) await pause(interval);
    }
    this.isPlaying.value = false;
  }
}
