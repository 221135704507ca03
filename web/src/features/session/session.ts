import { t } from '@lingui/core/macro';
import { batch, type Signal, signal } from '@preact/signals';
import {
  type Change,
  changeGame,
  type Game,
  type GameEvent,
  type SetupRequest,
  startGame,
} from '../../platform/engine/game-calls';
import type { NetworkNeed } from '../../platform/engine/pool';
import type { BoardView } from '../../platform/engine/position-calls';
import type { Move, Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { type Database, tryStorage } from '../../platform/storage/database';
import { Announcer } from '../../ui/announcer/announcer';
import type { Mark } from '../../ui/board/marks';
import type { Question } from '../../ui/controls/next-step';
import { soundStone } from '../../ui/sound/stones';
import { lastMoveWords, refusalWords } from '../go-words/board';
import type { Slot } from '../records/slot';
import { settings } from '../settings/settings';
import { failureWords } from '../thinking/failure-words';
import { computersReply, type Reply } from './computer';
import { arrivalWords, eventWords, moveWords, objectionWords, placedWords, standingWords } from './narration';

/** Something shown on the board until the game moves on: liberties, an estimate, a hint. */
export interface Overlay {
  /** Lets a feature recognise its own. */
  kind: string;
  marks?: Mark[];
  ownership?: number[];
  /** Shown in place of the game's board. */
  board?: BoardView;
  /** The point that it is about. */
  point?: Point;
  /** It has been asked for, and is still being worked out. */
  isWaiting?: boolean;
}

/** A question that holds up the computer's reply, and the marks that go with it. */
export interface Hold extends Question {
  marks: Mark[];
}

/** For a set-up that is known to be sound. */
function freshGame(setup: SetupRequest, leadIn?: Move | null): Game {
  const started = startGame({ setup, leadIn });
  if ('fault' in started) throw new RangeError(started.fault);
  return started.game;
}

/** One slot's game: it takes intentions, stores each change, announces it, and has the computer reply. */
export class Session {
  /** By slot, so that the list of games can reach the one that has a game open. */
  static readonly opened = new Map<string, Session>();
  readonly game: Signal<Game>;
  /** Goes up whenever the game moves on, or another takes its place. */
  readonly turn = signal(0);
  readonly overlay = signal<Overlay | null>(null);
  /** Asks before something that cannot be taken back for free. Acting on the game instead withdraws it. */
  readonly question = signal<Question | null>(null);
  readonly hold = signal<Hold | null>(null);
  /** The clocks stand still and the board is hidden. It is not stored: a timed game always arrives paused. */
  readonly isPaused = signal(false);
  /** Why the computer has not replied. */
  readonly failure = signal<string | null>(null);
  /** The id of the unfinished game that this one displaced. */
  readonly displaced = signal<string | undefined>(undefined);
  readonly announcer = new Announcer();
  /** Resolves when every change so far is stored and announced. */
  settled: Promise<void> = Promise.resolve();
  /** Lets a clock charge the turn that is about to end. */
  beforeChange?: () => void;
  /** The computer waits for this before it replies. */
  beforeReply?: (game: Game, signal: AbortSignal) => Promise<void>;

  private thinking = new AbortController();
  private isOnScreen = false;

  /** `game` is the one that `slot` has open. */
  constructor(
    readonly slot: Slot,
    private readonly firstSetup: SetupRequest,
    game: Game,
  ) {
    Session.opened.set(slot.name, this);
    this.game = signal(game);
    this.announcer.say(arrivalWords(game));
    this.pause();
    slot.isElsewhere.subscribe((isElsewhere: boolean): void => {
      if (isElsewhere) this.standAside();
    });
  }

  /** The game that the slot has open, or else a new one, which is stored at its first change. */
  static async open(slot: Slot, setup: SetupRequest): Promise<Session> {
    return new Session(slot, setup, (await slot.open()) ?? freshGame(setup));
  }

  /** Aborts when the game moves on or leaves the screen: any reply that comes later is stale. */
  get turnSignal(): AbortSignal {
    return this.thinking.signal;
  }

  /** The computer thinks only between this call and the call of what it returns. */
  attend(): () => void {
    const catchUp = (): void => {
      if (document.hidden) this.pause();
      else void this.catchUp();
    };
    this.isOnScreen = true;
    this.think();
    catchUp();
    document.addEventListener('visibilitychange', catchUp);
    return (): void => {
      this.isOnScreen = false;
      this.pause();
      this.standAside();
      document.removeEventListener('visibilitychange', catchUp);
    };
  }

  /** Takes up whatever other windows, or the list of games, have done meanwhile. It claims an exclusive slot. */
  async catchUp(): Promise<void> {
    const seen = this.game.peek();
    if (this.slot.isExclusive) {
      const wasElsewhere = this.slot.isElsewhere.peek();
      const newer = await this.slot.claim(seen, freshGame(this.firstSetup));
      if (newer || wasElsewhere) this.arrive(newer ?? seen);
    } else if ((await this.slot.isStale()) && seen === this.game.peek()) {
      await this.resume(this.slot.gameId);
    }
    const id = this.displaced.peek();
    const kept = id && (await tryStorage((store: Database): Promise<number> => store.count('games', id)));
    if (kept === 0) this.displaced.value = undefined;
  }

  /** Begins another game. The old one is kept if anyone has played in it. */
  start(setup: SetupRequest, leadIn?: Move | null): void {
    const game = freshGame(setup, leadIn);
    this.beforeChange?.();
    const { hasBegun, phase } = this.game.peek();
    if (hasBegun) {
      void this.slot.leave().then((id: string | undefined): void => {
        this.displaced.value = phase === 'over' ? undefined : id;
      });
    } else {
      void this.slot.recycle();
    }
    this.isPaused.value = false;
    this.moveOn(game, leadIn ? moveWords(game) : arrivalWords(game));
  }

  /** Lets go of the open game, and begins as on a first visit. */
  async reset(): Promise<void> {
    await this.slot.leave();
    this.start(this.firstSetup);
    await this.settled;
  }

  /** Opens a stored game, or without an id the one stored as this slot's. False when it is gone or unreadable. */
  async resume(id?: string): Promise<boolean> {
    this.pause();
    this.thinking.abort();
    const game = await this.slot.open(id);
    this.displaced.value = undefined;
    if (game) this.arrive(game);
    else this.think();
    return game !== undefined;
  }

  /** A person's stone or pass. */
  play(point: Point): void {
    const isPlacing = this.game.peek().stonesToPlace > 0;
    const game = this.attemptChange({ action: 'play', point }, point);
    if (game) this.land(game, isPlacing ? placedWords(point, game) : moveWords(game));
  }

  apply(event: GameEvent, isReply: boolean = false): void {
    const game = this.attemptChange({ action: 'event', event });
    if (!game) return;
    if (event.type === 'move') this.land(game, moveWords(game), isReply);
    else this.moveOn(game, eventWords(event, game), isReply);
  }

  undo(): void {
    const game = this.game.peek().canUndo && this.attemptChange({ action: 'undo' });
    if (game) this.moveOn(game, sentences(t`Taken back.`, standingWords(game)));
  }

  redo(): void {
    const game = this.game.peek().canRedo && this.attemptChange({ action: 'redo' });
    if (game) this.moveOn(game, sentences(t`Played again.`, lastMoveWords(game.board), standingWords(game)));
  }

  /** Gives the computer's seat to another bot. */
  changeBot(bot: string): void {
    const game = this.attemptChange({ action: 'changeBot', bot });
    if (game) this.moveOn(game, standingWords(game));
  }

  /** After a change of language. */
  sayAgain(): void {
    this.announcer.say(this.isPaused.peek() ? '' : arrivalWords(this.game.peek()));
  }

  /** Records that the player had help of this kind. */
  noteHelp(kind: string): void {
    this.amend(this.changed({ action: 'help', kind }));
  }

  /** Does nothing unless a clock is running that the players may stop. */
  pause(): void {
    this.beforeChange?.();
    if (!this.game.peek().mayPause || this.isPaused.peek()) return;
    this.isPaused.value = true;
    this.standAside();
    this.announcer.say('');
  }

  unpause(): void {
    const game = this.game.peek();
    this.isPaused.value = false;
    this.announcer.say(sentences(lastMoveWords(game.board), standingWords(game)));
    this.think();
  }

  /** Takes time off the clock that is running, if one is. */
  spend(seconds: number): void {
    if (!this.game.peek().runningClock || this.slot.isElsewhere.peek()) return;
    const game = this.changed({ action: 'spend', seconds });
    if (game.phase === 'over') this.moveOn(game, standingWords(game));
    else this.amend(game);
  }

  /** Puts a question whose last answer, to carry on, is always there and has the keyboard's focus. */
  ask({ words, choices }: Question): void {
    const carryOn = (): void => {
      this.question.value = null;
      this.announcer.say(standingWords(this.game.peek()));
    };
    this.announcer.say('');
    this.question.value = {
      words,
      choices: [...choices, { label: t`Keep playing`, primary: true, takesFocus: true, run: carryOn }],
    };
  }

  /** Starts work whose code may fail to load, and says so if it does. */
  attempt(work: () => Promise<void>): void {
    work().catch((error: unknown): void => this.announcer.say(failureWords(error)));
  }

  /** Drops whatever the computer was doing, and asks it for what the game now waits on. */
  think(judgeNetwork: NetworkNeed = 'wanted'): void {
    this.thinking.abort();
    this.failure.value = null;
    if (!this.isOnScreen || this.isPaused.peek() || this.slot.isElsewhere.peek()) return;
    this.thinking = new AbortController();
    const { signal: turn } = this.thinking;
    const game = this.game.peek();
    const reply = async (): Promise<Reply | undefined> => {
      await this.beforeReply?.(game, turn);
      return computersReply(game, judgeNetwork, turn);
    };
    reply().then(
      (found: Reply | undefined): void => {
        if (!found || turn.aborted) return;
        this.spend(found.seconds ?? 0);
        // A bot that has lost on time makes no move.
        if (!turn.aborted) this.apply(found.event, true);
      },
      (error: unknown): void => {
        if (!turn.aborted) this.failure.value = failureWords(error);
      },
    );
  }

  /** Says why, if the engine refuses. `point` is where a person has tried to play. */
  private attemptChange(change: Change, point?: Point): Game | undefined {
    if (this.slot.isElsewhere.peek() || this.isPaused.peek()) return undefined;
    this.beforeChange?.();
    const game = this.game.peek();
    const changed = changeGame({ record: game.record, ...change });
    if ('game' in changed) return changed.game;
    if ('objection' in changed) this.announcer.say(objectionWords(changed.objection, game));
    else if (point !== undefined) this.announcer.say(refusalWords(point, game.board, changed.refusal));
    return undefined;
  }

  /** For a change that the engine never refuses. */
  private changed(change: Change): Game {
    const game = this.game.peek();
    const changed = changeGame({ record: game.record, ...change });
    return 'game' in changed ? changed.game : game;
  }

  private standAside(): void {
    this.thinking.abort();
    this.overlay.value = null;
    this.question.value = null;
  }

  private show(game: Game, isReply: boolean = false): void {
    batch((): void => {
      // A bot's move must not snatch away a question that the player is reading.
      if (!isReply || game.phase !== this.game.peek().phase) this.question.value = null;
      this.game.value = game;
      this.turn.value++;
      this.overlay.value = null;
      this.think();
    });
  }

  private arrive(game: Game): void {
    batch((): void => {
      this.isPaused.value = game.mayPause;
      this.show(game);
    });
    this.announcer.say(game.mayPause ? '' : arrivalWords(game));
  }

  private land(game: Game, words: string, isReply: boolean = false): void {
    const hasStoneLanded = game.board.stones !== this.game.peek().board.stones;
    this.moveOn(game, words, isReply);
    if (hasStoneLanded && settings.value.sounds) soundStone(game.board.lastCaptured.length);
  }

  /** The stone shows at once; it is announced when it is safe. */
  private moveOn(game: Game, words: string, isReply: boolean = false): void {
    this.settled = this.slot.save(game).then((): void => {
      if (this.slot.isElsewhere.peek()) return;
      if (isReply) this.announcer.add(words);
      else this.announcer.say(words);
    });
    this.show(game, isReply);
  }

  /** A change that leaves the board as it is, and the computer undisturbed. */
  private amend(game: Game): void {
    this.settled = this.slot.save(game);
    this.game.value = game;
  }
}
