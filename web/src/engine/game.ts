// The calls of src/wasm/game/game_calls.cpp. A game is a value: each call gives the next.

import { coreCall } from './core';
import type { BoardView } from './position';
import type { Colour, Ending, GroupVerdict, Move, Point, Position, Refusal, Size, Verdict } from './values';

export interface Setup extends Size {
  komi: number;
  handicap: number;
  ending: Ending;
  /** A seat without a bot is a person's. */
  bots: Partial<Record<Colour, string>>;
  /** A position to start from, in a game without handicap. */
  black: Point[];
  white: Point[];
  first: Colour;
  /** The bot never offers to resign. */
  toTheCount: boolean;
  clockSeconds: number | null;
}

/** What is left out takes its usual value. */
export type SetupRequest = Size & Partial<Setup>;

export type Remark = 'none' | 'offersResignation' | 'openPoints' | 'unsettledStones' | 'captureDeadStones';

export type GameEvent =
  | ({ type: 'move'; remark?: Remark } & Move)
  | { type: 'verdict'; verdict: Verdict }
  | { type: 'toggle'; point: Point }
  | { type: 'resign'; colour: Colour }
  | { type: 'dispute' | 'accept' | 'timeout' };

/** What is stored. See docs/formats.md. */
export interface GameRecord {
  version: number;
  setup: Setup;
  events: GameEvent[];
  undone: GameEvent[];
  help: string[];
  secondsUsed: number;
}

export interface Result {
  finish: 'count' | 'resignation' | 'time';
  /** Null in a draw. */
  winner: Colour | null;
  margin: number;
}

export interface Sum {
  stones: number;
  territory: number;
  komi: number;
  total: number;
}

export interface Count extends Record<Colour, Sum> {
  /** One letter a point: b, w, or a dot for nobody. */
  owners: string;
  dead: Point[];
  groups: GroupVerdict[];
}

export interface Game {
  record: GameRecord;
  position: Position;
  board: BoardView;
  phase: 'playing' | 'judging' | 'counting' | 'over';
  /** What the bot said with the last move. */
  remark: Remark;
  /** Stones that play was resumed over: they live unless they are captured. */
  contested: Point[];
  openBorders: Point[];
  count: Count | null;
  /** While counting, what accepting would give. */
  result: Result | null;
  canUndo: boolean;
  canRedo: boolean;
  secondsLeft: number | null;
  isClockRunning: boolean;
}

export interface RecordFault {
  /** Written by a later release. */
  isNewer: boolean;
  detail: string;
}

export type Change =
  | { action: 'event'; event: GameEvent }
  | { action: 'undo' | 'redo' }
  | { action: 'help'; kind: string }
  | { action: 'spend'; seconds: number };

export type Opened = { game: Game } | { fault: RecordFault };

export const setupLimits = coreCall<Size & { handicap: number }, { maxHandicap: number; usualKomi: number }>(
  'setupLimits',
);

export const startGame = coreCall<SetupRequest, Opened>('startGame');

/** Checks and replays a record, which may be anything at all. */
export const openGame = coreCall<{ record: unknown }, Opened>('openGame');

export const changeGame = coreCall<
  { record: GameRecord } & Change,
  { game: Game } | { refusal: Refusal | 'outOfPlace' }
>('changeGame');

/** The colour of the one person in a game against the computer. */
export function soloColour({ bots }: Setup): Colour | undefined {
  return bots.white ? 'black' : bots.black ? 'white' : undefined;
}

export function botToMove(game: Game): string | undefined {
  return game.phase === 'playing' ? game.record.setup.bots[game.position.toMove] : undefined;
}

export function isPersonsTurn(game: Game): boolean {
  return game.phase === 'playing' && !botToMove(game);
}
