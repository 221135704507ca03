import { type Signal, signal } from '@preact/signals';
import {
  glanceAtMoves,
  type ReviewSoFar,
  studyMove,
  sumUpReview,
  turningPoints,
} from '../../platform/engine/coach-calls';
import type { Glance } from '../../platform/engine/coach-values';
import type { OpenRecord, Ranks } from '../../platform/engine/explorer-calls';
import { type AskOptions, pool } from '../../platform/engine/pool';
import { isCaptureGo } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';
import { upTo } from '../../ui/board/geometry';
import { failureWords } from '../thinking/failure-words';
import type { Review } from './stored-review';
import { reviews } from './stored-review';

export interface Progress {
  stage: 'glancing' | 'studying';
  done: number;
  total: number;
}

/** Positions in one job of the quick pass: few enough to share out evenly. */
const GLANCES_PER_JOB = 8;

/** The network knows nothing of capture Go. */
export function isAnalysed(record: OpenRecord): boolean {
  return record.summary.moves > 0 && !isCaptureGo(record);
}

/** Each worker takes the next job as soon as it is free. */
async function shareOut<Job>(jobs: readonly Job[], work: (job: Job) => Promise<void>): Promise<void> {
  const waiting = jobs.values();
  const serve = async (): Promise<void> => {
    for (const job of waiting) await work(job);
  };
  await Promise.all(upTo(pool.size).map(serve));
}

/** Runs the jobs of src/coach/review.h that a review still lacks, and keeps what they find. */
export class Analysis {
  readonly review: Signal<Review>;
  /** Null unless it is running. */
  readonly progress = signal<Progress | null>(null);
  readonly failure = signal<string | null>(null);

  private running = new AbortController();
  private ended: Promise<unknown> = Promise.resolve();

  /** A game that was counted here ends on `countedLead`: the players may have counted otherwise than the judge would. */
  constructor(
    review: Review,
    private readonly ranks: Ranks,
    private readonly countedLead: number | undefined,
  ) {
    this.review = signal(review);
    this.add({});
  }

  cancel(): void {
    this.running.abort();
  }

  /** It goes through here, since each save of the review writes all of it. */
  keepGuessing(guessing: unknown): void {
    this.add({ guessing });
    void this.save();
  }

  /** True when this run has completed the review. */
  async run(): Promise<boolean> {
    // A run that has just been cancelled must first store what it found.
    if (this.running.signal.aborted) await this.ended;
    if (this.progress.peek()) return false;
    const ended = this.review.peek().isComplete ? this.keepWhole() : this.complete();
    this.ended = ended;
    return ended;
  }

  /**
   * A review of an earlier release gets its grades, and keeps its moments. One that was left for an edited game,
   * and has come back by Undo, is stored again.
   */
  private async keepWhole(): Promise<false> {
    const { game, glances, studies, grades } = this.review.peek();
    if (!grades) {
      const sum = await sumUpReview({ game, glances, studies, ranks: this.ranks }, { network: 'none' }).catch(
        // It is still a review without them.
        (): undefined => undefined,
      );
      this.add({ grades: sum?.grades });
    }
    if (!grades || this.running.signal.aborted) await this.save();
    return false;
  }

  private async complete(): Promise<boolean> {
    this.running = new AbortController();
    this.failure.value = null;
    const options: AskOptions = { network: 'required', workers: 'any', signal: this.running.signal };
    try {
      await this.quickPass(options);
      await this.deeperPass(options);
      this.add({ isComplete: true });
    } catch (error: unknown) {
      if (!this.running.signal.aborted) this.failure.value = failureWords(error);
    }
    this.running.abort();
    await this.save();
    this.progress.value = null;
    return this.review.peek().isComplete;
  }

  private async quickPass(options: AskOptions): Promise<void> {
    const { game, glances } = this.review.peek();
    const missing = upTo(glances.length).filter((n: number): boolean => !glances[n]);
    const jobs = upTo(Math.ceil(missing.length / GLANCES_PER_JOB)).map((job: number): number[] =>
      missing.slice(job * GLANCES_PER_JOB, (job + 1) * GLANCES_PER_JOB),
    );
    this.progress.value = { stage: 'glancing', done: glances.length - missing.length, total: glances.length };
    await shareOut(jobs, async (numbers: number[]): Promise<void> => {
      const found = await glanceAtMoves({ game, numbers }, options);
      const fill = (old: Glance | null, n: number): Glance | null => old ?? found[numbers.indexOf(n)] ?? null;
      this.add({ glances: this.review.peek().glances.map(fill) });
      this.advance(numbers.length);
    });
  }

  private async deeperPass(options: AskOptions): Promise<void> {
    const soFar = (): ReviewSoFar => {
      const { game, glances, studies } = this.review.peek();
      return { game, glances, studies, ranks: this.ranks };
    };
    const sumUp = async (): Promise<void> => this.add(await sumUpReview(soFar(), options));
    const study = async (number: number): Promise<void> => {
      const found = await studyMove({ game: soFar().game, number }, { ...options, secondOpinion: true });
      this.add({ studies: [...soFar().studies, found] });
      await sumUp();
      this.advance(1);
      void this.save();
    };
    let numbers = await turningPoints(soFar(), options);
    while (numbers.length > 0) {
      const done = soFar().studies.length;
      this.progress.value = { stage: 'studying', done, total: done + numbers.length };
      void this.save();
      await shareOut(numbers, study);
      numbers = await turningPoints(soFar(), options);
    }
    // The workers' sums may have arrived out of order.
    await sumUp();
  }

  private add(found: Partial<Review>): void {
    const review = { ...this.review.peek(), ...found };
    if (this.countedLead !== undefined && review.leads.length > 0)
      review.leads = review.leads.with(-1, this.countedLead);
    this.review.value = review;
  }

  private advance(jobs: number): void {
    const progress = this.progress.peek();
    if (progress) this.progress.value = { ...progress, done: progress.done + jobs };
  }

  private async save(): Promise<void> {
    await tryStorage(
      (store: Database): Promise<void> =>
        reviews.edit(
          store,
          (transaction: Writing): Promise<void> => reviews.put(transaction, this.review.peek()),
        ),
    );
  }
}
