import { type Signal, signal } from '@preact/signals';
import type { Review } from '../../features/reviews/stored-review';
import { reviews } from '../../features/reviews/stored-review';
import { failureWords } from '../../features/thinking/failure-words';
import { glanceAtMoves, studyMove, sumUpReview, turningPoints } from '../../platform/engine/coach-calls';
import type { Glance, Study } from '../../platform/engine/coach-values';
import type { OpenRecord } from '../../platform/engine/explorer-calls';
import { type AskOptions, gameThinker, Thinker } from '../../platform/engine/thinker';
import { isCaptureGo } from '../../platform/engine/values';
import { type Database, tryStorage } from '../../platform/storage/database';
import type { Writing } from '../../platform/storage/kind';
import { upTo } from '../../ui/board/geometry';

export interface Progress {
  stage: 'glancing' | 'studying';
  done: number;
  total: number;
}

/** There are only twelve turning points to share out, and each worker holds its own copy of the network. */
const MOST_WORKERS = 6;
/** Positions in one job of the quick pass: few enough to share out evenly and to cancel at once. */
const GLANCES_PER_JOB = 8;

/** Leaves a core for the page where there is one to spare, and takes one worker for each GB of memory. */
function workerCount(): number {
  const { hardwareConcurrency: cores = 2, deviceMemory = 4 } = navigator as Navigator & {
    deviceMemory?: number;
  };
  return Math.max(1, Math.min(cores > 2 ? cores - 1 : cores, Math.floor(deviceMemory), MOST_WORKERS));
}

/** The network knows nothing of capture Go. */
export function isAnalysed(record: OpenRecord): boolean {
  return record.summary.moves > 0 && !isCaptureGo(record);
}

/** Each worker takes the next job as soon as it is free. */
async function shareOut<Job>(
  thinkers: readonly Thinker[],
  jobs: readonly Job[],
  work: (thinker: Thinker, job: Job) => Promise<void>,
): Promise<void> {
  const waiting = jobs.values();
  const serve = async (thinker: Thinker): Promise<void> => {
    for (const job of waiting) await work(thinker, job);
  };
  await Promise.all(thinkers.map(serve));
}

/** Runs the jobs of src/coach/review.h that a review still lacks, and keeps what they find. */
export class Analysis {
  readonly review: Signal<Review>;
  /** Null unless it is running. */
  readonly progress = signal<Progress | null>(null);
  readonly failure = signal<string | null>(null);

  private running = new AbortController();

  /** A game that was counted here ends on `countedLead`: the players may have counted otherwise than the judge would. */
  constructor(
    review: Review,
    private readonly countedLead: number | undefined,
  ) {
    this.review = signal(review);
    this.add({});
  }

  cancel(): void {
    this.running.abort();
  }

  /** True when this run has completed the review. */
  async run(): Promise<boolean> {
    if (this.progress.peek() || this.review.peek().isComplete) return false;
    this.running = new AbortController();
    this.failure.value = null;
    const options: AskOptions = { network: 'required', signal: this.running.signal };
    const helpers = upTo(workerCount() - 1).map((): Thinker => new Thinker());
    try {
      await this.quickPass([gameThinker, ...helpers], options);
      await this.deeperPass([gameThinker, ...helpers], options);
      this.add({ isComplete: true });
    } catch (error: unknown) {
      if (!this.running.signal.aborted) this.failure.value = failureWords(error);
    }
    this.running.abort();
    for (const helper of helpers) helper.stop();
    await this.save();
    this.progress.value = null;
    return this.review.peek().isComplete;
  }

  private async quickPass(thinkers: readonly Thinker[], options: AskOptions): Promise<void> {
    const { game, glances } = this.review.peek();
    const missing = upTo(glances.length).filter((n: number): boolean => !glances[n]);
    const jobs = upTo(Math.ceil(missing.length / GLANCES_PER_JOB)).map((job: number): number[] =>
      missing.slice(job * GLANCES_PER_JOB, (job + 1) * GLANCES_PER_JOB),
    );
    this.progress.value = { stage: 'glancing', done: glances.length - missing.length, total: glances.length };
    await shareOut(thinkers, jobs, async (thinker: Thinker, numbers: number[]): Promise<void> => {
      const found = await glanceAtMoves(thinker, { game, numbers }, options);
      const fill = (old: Glance | null, n: number): Glance | null => old ?? found[numbers.indexOf(n)] ?? null;
      this.add({ glances: this.review.peek().glances.map(fill) });
      this.advance(numbers.length);
    });
  }

  private async deeperPass(thinkers: readonly Thinker[], options: AskOptions): Promise<void> {
    const { game, glances, studies } = this.review.peek();
    const numbers = await turningPoints(gameThinker, { game, glances }, options);
    const isNew = (number: number): boolean =>
      !studies.some((old: Study): boolean => old.moveNumber === number);
    const jobs = numbers.filter(isNew);
    const sumUp = async (thinker: Thinker): Promise<void> =>
      this.add(await sumUpReview(thinker, { game, glances, studies: this.review.peek().studies }, options));
    this.progress.value = { stage: 'studying', done: numbers.length - jobs.length, total: numbers.length };
    void this.save();
    await shareOut(thinkers, jobs, async (thinker: Thinker, number: number): Promise<void> => {
      const study = await studyMove(thinker, { game, number }, options);
      this.add({ studies: [...this.review.peek().studies, study] });
      await sumUp(thinker);
      this.advance(1);
      void this.save();
    });
    // The workers' sums may have arrived out of order.
    await sumUp(gameThinker);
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
