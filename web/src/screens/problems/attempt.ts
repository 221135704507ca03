// One sitting with one problem: the player's moves and their replies, hints, the answer, and free play.

import { t } from '@lingui/core/macro';
import { type Signal, signal } from '@preact/signals';
import { lastMoveWords, refusalWords } from '../../features/go-words/board';
import { toPlayWords } from '../../features/go-words/players';
import type { Try } from '../../features/practice/tries';
import { failureWords } from '../../features/thinking/failure-words';
import { pause } from '../../platform/browser/pause';
import {
  type KnownFight,
  type ProblemResponse,
  playProblem,
  readAhead,
  suggestInProblem,
} from '../../platform/engine/problem-calls';
import { PASS, type Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { Announcer } from '../../ui/announcer/announcer';
import { pointName } from '../../ui/board/geometry';
import { markAll } from '../../ui/board/marks';
import { afterBestMove, answerOf, sceneOfResponse } from './answer';
import type { Posed } from './posing';
import { numberMarks, playedIn, type Scene, sceneAfter, sceneBefore, sceneOf, soundLastMove } from './scene';
import { themeWords } from './theme-words';
import { noMoveWords, openingWords, reasonWords, verdictWords } from './words';

/** A stone that is captured at once must first be seen. Thinking goes on meanwhile. */
const LEAST_REPLY_MS = 150;
/** A reply that takes longer than this is worth a word. */
const PATIENCE_MS = 700;
/** Between the moves of the answer. */
const ANSWER_STEP_MS = 750;
/** Beyond this, a comment would push the buttons off a phone, so it stands beneath them. */
export const LONGEST_SPOKEN_COMMENT = 90;

/** `astray` is play after a wrong move, and `stopped` any end but success. */
export type Stage = 'playing' | 'astray' | 'solved' | 'stopped' | 'answering' | 'answered' | 'exploring';

function shortComment({ comment }: Scene): string {
  return comment.length <= LONGEST_SPOKEN_COMMENT ? comment : '';
}

export class Attempt {
  readonly announcer = new Announcer();
  readonly stage = signal<Stage>('playing');
  readonly scene: Signal<Scene>;
  readonly fight: Signal<KnownFight | null>;
  /** The engine is being waited for, and the board takes no moves. */
  readonly isBusy = signal(false);

  private readonly start: Scene;
  /** The last position from which the problem could still be solved. */
  private lastRight: Scene;
  private hasHadHelp = false;
  private hasHeardIdea = false;
  private isRecorded = false;
  private task = new AbortController();
  private readonly life = new AbortController();

  /** `onOutcome` is called once, as soon as it is known how this sitting counts. */
  constructor(
    readonly posed: Posed,
    private readonly onOutcome: (outcome: Try['outcome']) => Promise<void>,
  ) {
    this.start = sceneOf(posed.setting.position, posed.setting.notes);
    this.lastRight = this.start;
    this.scene = signal(this.start);
    this.fight = signal(posed.setting.fight);
    this.sayOpening();
  }

  /** Has the solver read while the player does. A book that has the answer seldom needs it. */
  async open(): Promise<void> {
    const { source, setting } = this.posed;
    if (setting.hasAnswer) return;
    // A failure shows when the player moves.
    const fight = await readAhead({ source, played: [] }, this.life.signal).catch((): undefined => undefined);
    if (fight === undefined || this.fight.peek()) return;
    this.fight.value = fight;
    if (this.scene.peek() !== this.start || this.stage.peek() !== 'playing') return;
    if (fight) this.sayOpening();
    else this.announcer.add(t`The book gives no answer, and Ponnuki has not found one. You can explore.`);
  }

  close(): void {
    this.task.abort();
    this.life.abort();
  }

  restart(): void {
    this.cancel();
    this.lastRight = this.start;
    this.show('playing', this.start);
    this.sayOpening();
  }

  pick(point: Point): void {
    const stage = this.stage.peek();
    if (this.isBusy.peek()) return;
    if (stage !== 'playing' && stage !== 'astray' && stage !== 'exploring') {
      this.announcer.add(t`To play on, press Explore.`, 'over');
      return;
    }
    const before = this.scene.peek();
    const after = sceneAfter(before, point);
    if ('refusal' in after) this.announcer.say(refusalWords(point, before.board, after.refusal));
    else if (stage === 'exploring') this.land(after);
    else void this.run((cancelled: AbortSignal): Promise<void> => this.play(after, cancelled), before);
  }

  /** First the theme's idea, and then the move. After a wrong move, it goes back to before that move. */
  hint(): void {
    if (this.isBusy.peek() && this.stage.peek() !== 'answering') return;
    this.cancel();
    const scene = this.lastRight;
    const goesBack = this.stage.peek() !== 'playing' && t`Back to where it still worked.`;
    const { source, theme } = this.posed;
    this.show('playing', scene);
    if (theme && !this.hasHeardIdea && scene === this.start) {
      this.hasHeardIdea = this.hasHadHelp = true;
      this.announcer.say(sentences(themeWords(theme).idea, t`Press Hint again to see the move.`));
      return;
    }
    void this.run(async (cancelled: AbortSignal): Promise<void> => {
      const move = await suggestInProblem({ source, played: playedIn(scene) }, cancelled);
      if (move === null) return this.announcer.say(noMoveWords());
      await this.record('missed', cancelled);
      this.scene.value = { ...scene, marks: [...scene.marks, ...markAll([move], 'advice', t`hint`)] };
      const advice = move === PASS ? t`Passing is best.` : t`Try ${{ point: pointName(move, scene.board) }}.`;
      this.announcer.say(sentences(goesBack, advice));
    }, scene);
  }

  showAnswer(): void {
    this.show('answering', this.start);
    void this.run(
      (cancelled: AbortSignal): Promise<void> => this.playAnswer(cancelled),
      this.start,
      'playing',
    );
  }

  explore(): void {
    this.cancel();
    this.hasHadHelp = true;
    const { position } = this.scene.peek();
    this.show('exploring', sceneOf(position));
    this.announcer.say(sentences(t`You now play both sides.`, toPlayWords(position.toMove)));
  }

  /** While exploring. */
  undo(): void {
    const before = sceneBefore(this.scene.peek());
    if (!before) return;
    this.cancel();
    this.scene.value = before;
    this.announcer.say(sentences(t`The move is taken back.`, toPlayWords(before.position.toMove)));
  }

  /** While exploring. */
  playBest(): void {
    if (this.isBusy.peek()) return;
    const scene = this.scene.peek();
    void this.run(async (cancelled: AbortSignal): Promise<void> => {
      const after = await afterBestMove(this.posed.source, scene, cancelled);
      if (!after) return this.announcer.say(noMoveWords());
      await this.record('missed', cancelled);
      this.land(after);
    }, scene);
  }

  private sayOpening(): void {
    this.announcer.say(
      sentences(shortComment(this.start), openingWords(this.posed.setting, this.fight.peek())),
    );
  }

  private show(stage: Stage, scene: Scene): void {
    this.stage.value = stage;
    this.scene.value = scene;
  }

  private land(scene: Scene): void {
    this.scene.value = scene;
    soundLastMove(scene);
    this.announcer.say(lastMoveWords(scene.board));
  }

  private cancel(): void {
    this.task.abort();
    this.task = new AbortController();
    this.isBusy.value = false;
  }

  /** Runs `work` in place of any that is under way. If the engine fails, the screen goes back to `scene`. */
  private async run(
    work: (cancelled: AbortSignal) => Promise<void>,
    scene: Scene,
    stage: Stage = this.stage.peek(),
  ): Promise<void> {
    this.cancel();
    const cancelled = this.task.signal;
    this.isBusy.value = true;
    const slow = setTimeout((): void => {
      if (!cancelled.aborted && this.stage.peek() !== 'answering') this.announcer.add(t`Thinking…`);
    }, PATIENCE_MS);
    try {
      await work(cancelled);
    } catch (error: unknown) {
      if (cancelled.aborted) return;
      this.show(stage, scene);
      this.announcer.say(failureWords(error));
    } finally {
      clearTimeout(slow);
      if (!cancelled.aborted) this.isBusy.value = false;
    }
  }

  /** Awaited before the result is shown, so that a result that has been seen survives a killed tab. */
  private async record(outcome: Try['outcome'], cancelled: AbortSignal): Promise<void> {
    if (!this.isRecorded) {
      this.isRecorded = true;
      await this.onOutcome(outcome);
    }
    cancelled.throwIfAborted();
  }

  private async respondTo(scene: Scene, cancelled: AbortSignal): Promise<ProblemResponse> {
    const response = await playProblem({ source: this.posed.source, played: playedIn(scene) }, cancelled);
    this.fight.value = response.fight;
    return response;
  }

  private async play(moved: Scene, cancelled: AbortSignal): Promise<void> {
    this.land(moved);
    const seen = pause(LEAST_REPLY_MS);
    const response = await this.respondTo(moved, cancelled);
    const { judgement, isOver, reply } = response;
    const isRight = judgement === 'right';
    if (judgement === 'wrong') await this.record('missed', cancelled);
    if (isRight && isOver) await this.record(this.hasHadHelp ? 'hinted' : 'solved', cancelled);
    if (reply !== null) await seen;
    cancelled.throwIfAborted();

    const scene = sceneOfResponse(response);
    if (isRight && !isOver) this.lastRight = scene;
    if (isOver) this.show(isRight ? 'solved' : 'stopped', scene);
    else this.show(isRight ? 'playing' : 'astray', scene);
    if (reply !== null) soundLastMove(scene);
    this.announcer.say(sentences(lastMoveWords(scene.board), verdictWords(response), shortComment(scene)));
  }

  /** Being shown a move counts as a miss. */
  private async playAnswer(cancelled: AbortSignal): Promise<void> {
    const step = async (scene: Scene): Promise<void> => {
      await pause(ANSWER_STEP_MS);
      cancelled.throwIfAborted();
      this.land({ ...scene, marks: [...numberMarks(scene), ...scene.marks] });
    };
    this.announcer.say(t`Watch the answer.`);
    let scene = this.start;
    let response: ProblemResponse | undefined;
    for await (const exchange of answerOf(this.posed.source, this.start, cancelled)) {
      await this.record('missed', cancelled);
      response = exchange.response;
      this.fight.value = response.fight;
      scene = sceneOfResponse(response);
      if (response.reply !== null) await step(exchange.moved);
      await step(scene);
    }
    const [first] = playedIn(scene);
    this.stage.value = response ? 'answered' : 'playing';
    if (!response || first === undefined) return this.announcer.say(noMoveWords());
    const start =
      first === PASS ? t`Passing is best.` : t`The answer is ${{ point: pointName(first, scene.board) }}.`;
    this.announcer.say(sentences(start, reasonWords(response), shortComment(scene)));
  }
}
