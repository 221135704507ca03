import { t } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import { said } from '../../features/course/course';
import type { Board } from '../../features/course/format';
import { whyWords } from '../../features/fight-words/why';
import { lastMoveWords } from '../../features/go-words/board';
import { failureWords } from '../../features/thinking/failure-words';
import {
  hintInExercise,
  type Opened,
  pickInExercise,
  playInExercise,
} from '../../platform/engine/course-calls';
import type { Feedback, Option } from '../../platform/engine/exercise-values';
import { showBoard } from '../../platform/engine/position-calls';
import { colourAt, type Move, PASS, type Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Announcer } from '../../ui/announcer/announcer';
import { pointName } from '../../ui/board/geometry';
import { observationWords, refusedWords } from './feedback-words';
import { Playback } from './playback';
import { evidenceWords } from './question-words';

/** A learner's tries at one board. The engine judges each; this keeps what is on show, and says it. */
export class ExerciseRun {
  readonly feedback: Signal<Feedback>;
  readonly playback: Playback;
  readonly announcer = new Announcer();
  /** The last point that was picked, if it was wrong. */
  readonly missed = signal<Point | null>(null);
  readonly hint = signal<Point | null>(null);
  readonly wrongOptions = signal<readonly Option[]>([]);
  /** Whether it was not solved at the first try, or with help. */
  hasStumbled = false;

  private readonly leaving = new AbortController();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly board: Board,
    readonly opened: Opened,
    private readonly onSolved: (run: ExerciseRun) => void,
  ) {
    this.feedback = signal(opened.start);
    this.playback = new Playback(opened.start.position, this.leaving.signal);
  }

  get isDone(): boolean {
    return this.feedback.value.progress === 'done';
  }

  leave(): void {
    this.leaving.abort();
  }

  /** A point of the board, or the pass. */
  pick(point: Point): void {
    // The board that was tapped is about to change, so the tap no longer means what it did.
    if (this.playback.isPlaying.peek()) return;
    this.inTurn(async (): Promise<void> => {
      const { progress } = this.feedback.peek();
      if (progress === 'done') return;
      if ('options' in this.opened) this.announcer.say(t`Choose one of the answers below the board.`);
      else if ('sought' in this.opened) await this.find(point, this.opened.sought);
      else if (progress === 'wrong') this.restart();
      else await this.play(point);
    });
  }

  choose(option: Option): void {
    this.inTurn(async (): Promise<void> => {
      const { opened, board } = this;
      if (!('options' in opened) || this.isDone) return;
      const isRight = option === opened.right;
      if (!isRight) this.wrongOptions.value = [...this.wrongOptions.peek(), option];
      await this.show({ ...opened.evidence, progress: isRight ? 'done' : 'wrong' });
      const evidence = evidenceWords(board.ask, opened);
      this.announcer.say(
        isRight
          ? sentences(t`Right!`, board.done ? said(board.done) : evidence)
          : sentences(t`Not quite.`, evidence),
      );
    });
  }

  restart(): void {
    this.feedback.value = this.opened.start;
    this.playback.jumpTo(this.opened.start.position);
    this.hint.value = null;
    this.announcer.say(this.board.hint ? said(this.board.hint) : t`Try again.`);
  }

  showHint(): void {
    this.inTurn(async (): Promise<void> => {
      const { opened, board } = this;
      if (this.isDone) return;
      this.hasStumbled = true;
      const { progress, found } = this.feedback.peek();
      if (!('sought' in opened) && progress !== 'open') this.restart();
      const point =
        'sought' in opened
          ? (opened.sought.find((each: Point): boolean => !found.includes(each)) ?? PASS)
          : await hintInExercise({ board, played: this.played() }, this.leaving.signal);
      this.hint.value = point;
      this.announcer.say(
        point === PASS
          ? t`Press Pass.`
          : t`Try ${{ point: pointName(point, opened.start.position) }}, in the ring.`,
      );
    });
  }

  private played(): Point[] {
    const { moves } = this.feedback.peek().position;
    return moves.slice(this.opened.start.position.moves.length).map(({ point }: Move): Point => point);
  }

  private async find(point: Point, sought: readonly Point[]): Promise<void> {
    const { board } = this;
    const feedback = await pickInExercise(
      { board, found: this.feedback.peek().found, point },
      this.leaving.signal,
    );
    this.missed.value = feedback.progress === 'wrong' ? point : null;
    this.playback.jumpTo(feedback.position);
    await this.show(feedback);
    const isFound = feedback.observation === 'none' && feedback.found.length < sought.length;
    this.announcer.say(
      feedback.progress === 'done'
        ? sentences(t`Right!`, board.done && said(board.done))
        : isFound
          ? t`Yes, ${{ point: pointName(point, feedback.position) }}. There is more to find.`
          : observationWords(feedback, undefined),
    );
  }

  private async play(point: Point): Promise<void> {
    const { board } = this;
    const played = this.played();
    const feedback = await playInExercise({ board, played, point }, this.leaving.signal);
    if (feedback.refusal) {
      this.announcer.say(refusedWords(feedback.refusal));
      return;
    }
    await this.show(feedback);
    const shown = showBoard({ position: feedback.position });
    const isAnswered = this.played().length > played.length + 1;
    const move = (isAnswered || shown.lastCaptured.length > 0) && lastMoveWords(shown);
    const why = this.whyWords(feedback);
    const observation = observationWords(feedback, board.play);
    const words = {
      open: sentences(t`Good.`, move, t`Go on.`),
      done: sentences(t`Right!`, board.done ? said(board.done) : sentences(move, why)),
      wrong: sentences(
        t`Not quite.`,
        move,
        feedback.reason && feedback.observation === 'fightLost' ? why : observation,
      ),
      losing: sentences(t`Not quite.`, move, observation, t`Play on to see why, or try again.`),
    };
    this.announcer.say(words[feedback.progress]);
  }

  /** A capture speaks for itself. */
  private whyWords({ reason }: Feedback): string {
    const { opened } = this;
    const [stone] = opened.marked;
    if (!reason || reason === 'captured' || !('stake' in opened) || !opened.stake || stone === undefined)
      return '';
    const { stones } = showBoard({ position: opened.start.position });
    return whyWords(reason, opened.stake, colourAt(stones, stone) ?? 'white');
  }

  private async show(feedback: Feedback): Promise<void> {
    this.hint.value = null;
    this.announcer.say('');
    if (feedback.progress === 'wrong' || feedback.progress === 'losing') this.hasStumbled = true;
    this.feedback.value = feedback;
    if (feedback.progress === 'done') this.onSolved(this);
    await this.playback.playTo(feedback.position);
  }

  /** Quick taps are judged one after another. */
  private inTurn(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch((error: unknown): void => {
      if (!this.leaving.signal.aborted) this.announcer.say(failureWords(error));
    });
  }
}
