import { batch, type Signal, signal } from '@preact/signals';
import { pointName } from '../board/geometry';
import type { Mark } from '../board/marks';
import {
  type Change,
  changeGame,
  type Game,
  type GameEvent,
  isPersonsTurn,
  openGame,
  type SetupRequest,
  soloColour,
  startGame,
} from '../engine/game';
import type { BoardView } from '../engine/position';
import { otherColour, type Point } from '../engine/values';
import { Announcer } from '../shell/announcer';
import { soundLastMove } from '../sound/stones';
import { Slot } from '../storage/slot';
import { boardText } from '../text/board';
import { playText } from '../text/play';
import { failureWords, type NetworkNeed } from '../thinking/thinker';
import { computersEvent } from './computer';
import { arrivalWords, eventWords, lastMoveWords, standingWords } from './narration';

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
}

function freshGame(setup: SetupRequest): Game {
  const started = startGame(setup);
  if ('fault' in started) throw new Error(started.fault.detail);
  return started.game;
}

/** One slot's game: it takes intentions, stores each change, announces it, and has the computer reply. */
export class Session {
  /** By slot, so that the list of games can reach the one that has a game open. */
  static readonly opened = new Map<string, Session>();
  readonly game: Signal<Game>;
  readonly overlay = signal<Overlay | null>(null);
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

  private turn = new AbortController();
  private isOnScreen = false;

  private constructor(
    readonly slot: Slot,
    private readonly firstSetup: SetupRequest,
    game: Game,
  ) {
    Session.opened.set(slot.name, this);
    this.game = signal(game);
    this.announcer.say(arrivalWords(game));
  }

  /** The game that the slot has open, or else a new one, which is stored at its first change. */
  static async open(slotName: string, setup: SetupRequest): Promise<Session> {
    const slot = new Slot(slotName);
    return new Session(slot, setup, (await slot.open()) ?? freshGame(setup));
  }

  /** Aborts when the game moves on or leaves the screen: any reply that comes later is stale. */
  get turnSignal(): AbortSignal {
    return this.turn.signal;
  }

  /** The computer thinks only between this call and the call of what it returns. */
  attend(): () => void {
    const catchUp = async (): Promise<void> => {
      const seen = this.game.peek();
      if (document.hidden || !(await this.slot.isStale()) || seen !== this.game.peek()) return;
      await this.resume(this.slot.gameId);
    };
    this.isOnScreen = true;
    this.think();
    void catchUp();
    document.addEventListener('visibilitychange', catchUp);
    return (): void => {
      this.isOnScreen = false;
      this.turn.abort();
      this.overlay.value = null;
      document.removeEventListener('visibilitychange', catchUp);
    };
  }

  /** Begins another game, and throws if the set-up is not valid. The old one is kept if anyone has played in it. */
  start(setup: SetupRequest): void {
    const game = freshGame(setup);
    this.beforeChange?.();
    const { canUndo, canRedo, phase } = this.game.peek();
    if (canUndo || canRedo || phase === 'over') {
      void this.slot.leave().then((id: string | undefined): void => {
        this.displaced.value = phase === 'over' ? undefined : id;
      });
    } else {
      void this.slot.recycle();
    }
    this.moveOn(game, arrivalWords(game));
  }

  /** Lets go of the open game, and begins as on a first visit. */
  async reset(): Promise<void> {
    await this.slot.leave();
    this.start(this.firstSetup);
    await this.settled;
  }

  /** Opens a stored game, or without an id the one stored as this slot's. False when it is gone or unreadable. */
  async resume(id?: string): Promise<boolean> {
    this.turn.abort();
    const game = await this.slot.open(id);
    if (game) {
      this.displaced.value = undefined;
      this.show(game);
      this.announcer.say(arrivalWords(game));
    } else {
      this.think();
    }
    return game !== undefined;
  }

  /** A person's stone or pass. */
  play(point: Point): void {
    const game = this.game.peek();
    if (isPersonsTurn(game)) this.apply({ type: 'move', colour: game.position.toMove, point });
    else this.announcer.say(game.phase === 'over' ? playText.gameIsOver : playText.notYourTurn);
  }

  resign(): void {
    const { record, position } = this.game.peek();
    this.apply({ type: 'resign', colour: soloColour(record.setup) ?? position.toMove });
  }

  apply(event: GameEvent, isReply: boolean = false): void {
    this.beforeChange?.();
    const { record, board } = this.game.peek();
    const changed = changeGame({ record, action: 'event', event });
    if ('game' in changed) {
      this.moveOn(changed.game, eventWords(event, changed.game), isReply);
      if (event.type === 'move') soundLastMove(changed.game.board);
    } else if (event.type === 'move' && changed.refusal !== 'outOfPlace') {
      this.announcer.say(boardText.refusal(pointName(event.point, board), changed.refusal));
    }
  }

  undo(): void {
    this.beforeChange?.();
    if (!this.game.peek().canUndo) return;
    const game = this.changed({ action: 'undo' });
    this.moveOn(game, `${playText.undone} ${standingWords(game)}`);
  }

  redo(): void {
    this.beforeChange?.();
    if (!this.game.peek().canRedo) return;
    const game = this.changed({ action: 'redo' });
    this.moveOn(game, `${playText.redone} ${lastMoveWords(game.board)} ${standingWords(game)}`);
  }

  /** Starts work whose code may fail to load, and says so if it does. */
  attempt(work: () => Promise<void>): void {
    work().catch((error: unknown): void => this.announcer.say(failureWords(error)));
  }

  /** Records that the player had help of this kind. */
  noteHelp(kind: string): void {
    if (!this.game.peek().record.help.includes(kind)) this.amend(this.changed({ action: 'help', kind }));
  }

  /** Takes time off the player's clock, if it is running. */
  spend(seconds: number): void {
    if (!this.game.peek().isClockRunning) return;
    const game = this.changed({ action: 'spend', seconds });
    if (game.phase === 'over') this.moveOn(game, standingWords(game));
    else this.amend(game);
  }

  /** Gives the computer's seat to another bot. */
  changeOpponent(bot: string): void {
    const { record } = this.game.peek();
    const you = soloColour(record.setup);
    if (!you) return;
    const opened = openGame({
      record: { ...record, setup: { ...record.setup, bots: { [otherColour(you)]: bot } } },
    });
    if ('game' in opened) this.moveOn(opened.game, standingWords(opened.game));
  }

  /** Drops whatever the computer was doing, and asks it for what the game now waits on. */
  think(judgeNetwork: NetworkNeed = 'wanted'): void {
    this.turn.abort();
    this.failure.value = null;
    if (!this.isOnScreen) return;
    this.turn = new AbortController();
    const { signal: turn } = this.turn;
    const game = this.game.peek();
    const reply = async (): Promise<GameEvent | undefined> => {
      await this.beforeReply?.(game, turn);
      return computersEvent(game, judgeNetwork, turn);
    };
    reply().then(
      (event: GameEvent | undefined): void => {
        if (event && !turn.aborted) this.apply(event, true);
      },
      (error: unknown): void => {
        if (!turn.aborted) this.failure.value = failureWords(error);
      },
    );
  }

  private changed(change: Change): Game {
    const game = this.game.peek();
    const changed = changeGame({ record: game.record, ...change });
    return 'game' in changed ? changed.game : game;
  }

  private show(game: Game): void {
    batch((): void => {
      this.game.value = game;
      this.overlay.value = null;
      this.think();
    });
  }

  /** The stone shows at once; it is announced when it is safe. */
  private moveOn(game: Game, words: string, isReply: boolean = false): void {
    this.settled = this.slot
      .save(game)
      .then((): void => (isReply ? this.announcer.add(words) : this.announcer.say(words)));
    this.show(game);
  }

  /** A change that leaves the board as it is, and the computer undisturbed. */
  private amend(game: Game): void {
    this.settled = this.slot.save(game);
    this.game.value = game;
  }
}
