// Reviews many games one after another, while the player goes on to other screens.

import { signal } from '@preact/signals';
import { describeSource } from '../../platform/engine/explorer-calls';
import { type Analysis, isAnalysed } from './analysis';
import { analysisOf, findReviewable, finishReview } from './opening-review';

export interface BatchProgress {
  done: number;
  total: number;
  isRunning: boolean;
  /** Why it stopped early, unless the player stopped it. */
  failure: string | null;
}

class Batch {
  /** Null until the first batch. */
  readonly progress = signal<BatchProgress | null>(null);

  private waiting: string[] = [];
  private current: { id: string; analysis?: Analysis; ended: Promise<void> } | undefined;

  async start(ids: readonly string[]): Promise<void> {
    if (this.progress.peek()?.isRunning) return;
    this.waiting = [...ids];
    this.progress.value = { done: 0, total: ids.length, isRunning: true, failure: null };
    try {
      for (let id = this.waiting.shift(); id !== undefined; id = this.waiting.shift()) {
        this.current = { id, ended: this.review(id) };
        await this.current.ended;
      }
    } finally {
      this.current = undefined;
      this.change((): Partial<BatchProgress> => ({ isRunning: false }));
    }
  }

  stop(): void {
    this.waiting = [];
    this.dropCurrent();
  }

  /** Leaves a game to its own screen, or to be deleted. Resolves once what was found so far is stored. */
  async giveUp(id: string): Promise<void> {
    const before = this.waiting.length;
    this.waiting = this.waiting.filter((other: string): boolean => other !== id);
    const current = this.current?.id === id ? this.current : undefined;
    const dropped = before - this.waiting.length + (current ? 1 : 0);
    this.change(({ total }: BatchProgress): Partial<BatchProgress> => ({ total: total - dropped }));
    if (current) this.dropCurrent();
    await current?.ended;
  }

  private dropCurrent(): void {
    this.current?.analysis?.cancel();
    this.current = undefined;
  }

  private async review(id: string): Promise<void> {
    const game = await findReviewable(id);
    const record = game && describeSource(game.source);
    if (this.current?.id !== id) return;
    if (game && record && !('error' in record) && isAnalysed(record)) {
      const analysis = analysisOf(id, record, game);
      this.current.analysis = analysis;
      await finishReview(analysis, record, game);
      const failure = analysis.failure.peek();
      if (failure) {
        this.waiting = [];
        this.change((): Partial<BatchProgress> => ({ failure }));
      }
      if (!analysis.review.peek().isComplete) return;
    }
    this.change(({ done }: BatchProgress): Partial<BatchProgress> => ({ done: done + 1 }));
  }

  private change(changed: (old: BatchProgress) => Partial<BatchProgress>): void {
    const old = this.progress.peek();
    if (old) this.progress.value = { ...old, ...changed(old) };
  }
}

export const batch = new Batch();
