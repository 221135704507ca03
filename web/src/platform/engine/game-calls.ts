// The calls of src/wasm/game/game_calls.cpp. A game is a value: each call gives the next.

import * as v from 'valibot';
import type { Call } from './binding';
import { Clocks, TimeLeft, TimesLeft } from './clock-values';
import { gameCall } from './game-module';
import { BoardView } from './position-calls';
import {
  Colour,
  Ending,
  GroupVerdict,
  type Move,
  type Point,
  Points,
  Position,
  perColour,
  Refusal,
  Result,
  Size,
  type Verdict,
} from './values';

/** The name of each colour's bot. A colour without one is a person's. */
export const Bots = v.object({ black: v.optional(v.string()), white: v.optional(v.string()) });
export type Bots = v.InferOutput<typeof Bots>;

/** A game has at most one bot. Undefined when two people play. */
export function botOf({ black, white }: Bots): string | undefined {
  return black ?? white;
}

/** src/game/setup.h says what each field means. */
export const Setup = v.object({
  ...Size.entries,
  /** By name, such as `japanese` or `capture-1`. */
  rules: v.string(),
  komi: v.number(),
  handicap: v.number(),
  freeHandicap: v.boolean(),
  ending: Ending,
  bots: Bots,
  remote: v.nullable(Colour),
  coloursDrawn: v.boolean(),
  pairing: v.picklist(['chosen', 'matched', 'evened']),
  black: Points,
  white: Points,
  first: Colour,
  toTheCount: v.boolean(),
  clocks: Clocks,
  strictClock: v.boolean(),
});
export type Setup = v.InferOutput<typeof Setup>;

/** What is left out takes its usual value. */
export type SetupRequest = Size & Partial<Setup>;

export const Remark = v.picklist([
  'none',
  'offersResignation',
  'openPoints',
  'unsettledStones',
  'captureDeadStones',
]);
export type Remark = v.InferOutput<typeof Remark>;

export type GameEvent =
  | ({ type: 'move'; remark?: Remark } & Move)
  | { type: 'verdict'; verdict: Verdict }
  | { type: 'toggle'; point: Point }
  | { type: 'resign'; colour: Colour }
  | { type: 'dispute' | 'accept' | 'decline' | 'stop' };

/** What is stored; docs/formats.md describes it. The page hands it back unread, and never edits it. */
export const GameRecord = v.looseObject({ version: v.number() });
export type GameRecord = v.InferOutput<typeof GameRecord>;

/** `Tally` in src/rules/score.h. */
const Sum = v.object({
  stones: v.number(),
  territory: v.number(),
  prisoners: v.number(),
  passStones: v.number(),
  refund: v.number(),
  compensation: v.number(),
  komi: v.number(),
  total: v.number(),
});
export type Sum = v.InferOutput<typeof Sum>;

const Count = v.object({
  countedBy: v.picklist(['area', 'territory']),
  black: Sum,
  white: Sum,
  blackLead: v.number(),
  /** One letter a point: b, w, or a dot for nobody. */
  owners: v.string(),
  dead: Points,
  groups: v.array(GroupVerdict),
  /** Enclosed points that count for nobody. */
  sekiEyes: Points,
  falseEyes: Points,
  /** Points that count for nobody because the game was not played out. */
  openGround: Points,
  /** Stones on which the players, and not the judge, have had the last word. */
  markedByPlayers: Points,
});
export type Count = v.InferOutput<typeof Count>;

/** Who must act next, and how. `agreement` is the players' answer to the count. */
const Awaited = v.variant('what', [
  v.object({ what: v.literal('personsMove'), colour: Colour }),
  v.object({ what: v.literal('botsMove'), colour: Colour, bot: v.string() }),
  v.object({ what: v.picklist(['verdict', 'agreement', 'friendsLink', 'nothing']) }),
]);

/** All that the page shows of a game. src/game/game.h and game_state.h say what each field means. */
const Game = v.object({
  record: GameRecord,
  setup: Setup,
  seats: perColour(v.object({ bot: v.nullable(v.string()) })),
  soloColour: v.nullable(Colour),
  owesLink: v.boolean(),
  isCountOffered: v.boolean(),
  position: Position,
  board: BoardView,
  phase: v.picklist(['playing', 'judging', 'counting', 'over']),
  awaited: Awaited,
  remark: Remark,
  offeringResignation: v.nullable(Colour),
  mayResign: v.array(Colour),
  stonesToPlace: v.number(),
  mayStop: v.boolean(),
  wasStopRefused: v.boolean(),
  mayMarkGroups: v.boolean(),
  contested: Points,
  openBorders: Points,
  count: v.nullable(Count),
  /** While counting, what accepting would give. */
  result: v.nullable(Result),
  /** SGF's RE; empty until the game is over. */
  resultCode: v.string(),
  hasBegun: v.boolean(),
  /** Not begun, and with no help taken or time used: starting again would change nothing. */
  isUntouched: v.boolean(),
  isFromPosition: v.boolean(),
  isFreshFromPerson: v.boolean(),
  canUndo: v.boolean(),
  canRedo: v.boolean(),
  timeLeft: TimesLeft,
  timesAfterMoves: v.array(v.nullable(TimeLeft)),
  runningClock: v.nullable(Colour),
  mayPause: v.boolean(),
});
export type Game = v.InferOutput<typeof Game>;

const Limits = v.object({
  maxHandicap: v.number(),
  usualKomi: v.number(),
  usualEnding: Ending,
  maxKomi: v.number(),
  maxEvents: v.number(),
});
export const setupLimits: Call<
  Size & Pick<Setup, 'rules' | 'handicap' | 'freeHandicap'>,
  v.InferOutput<typeof Limits>
> = gameCall('setupLimits', Limits);

/** Seats a person at `colour`, or at `drawn` if they have no wish. A null `bot` is a second person. */
export const seatPlayers: Call<
  { setup: SetupRequest; bot: string | null; colour: Colour | null; drawn: Colour },
  Setup
> = gameCall('seatPlayers', Setup);

const SetupFault = v.picklist(['size', 'komi', 'seats', 'handicap', 'stones']);
export type SetupFault = v.InferOutput<typeof SetupFault>;
const Started = v.union([v.object({ game: Game }), v.object({ fault: SetupFault })]);

/** `leadIn` is played at once, whoever's move it is. */
export const startGame: Call<
  { setup: SetupRequest; leadIn?: Move | null },
  v.InferOutput<typeof Started>
> = gameCall('startGame', Started);

const Opened = v.union([
  v.object({ game: Game }),
  v.object({ fault: v.picklist(['newer', 'badField', 'badSetup', 'impossibleEvent']), where: v.string() }),
]);

/** Checks and replays a record, which may be anything at all. */
export const openGame: Call<{ record: unknown }, v.InferOutput<typeof Opened>> = gameCall('openGame', Opened);

export type Change =
  | { action: 'play'; point: Point }
  | { action: 'event'; event: GameEvent }
  | { action: 'undo' | 'redo' }
  | { action: 'help'; kind: string }
  | { action: 'spend'; seconds: number }
  | { action: 'changeBot'; bot: string };

const Objection = v.picklist([
  'notYourTurn',
  'counting',
  'gameOver',
  'recordFull',
  'placingHandicap',
  'outOfPlace',
]);
export type Objection = v.InferOutput<typeof Objection>;
const Changed = v.union([
  v.object({ game: Game }),
  v.object({ refusal: Refusal }),
  v.object({ objection: Objection }),
]);

export const changeGame: Call<{ record: GameRecord } & Change, v.InferOutput<typeof Changed>> = gameCall(
  'changeGame',
  Changed,
);

const Merged = v.nullable(v.object({ game: v.nullable(Game) }));

/** Two copies of a game as one. Null when they have parted; `game` is null when `own` stays as it is. */
export const mergeGames: Call<
  { own: GameRecord; other: GameRecord },
  v.InferOutput<typeof Merged>
> = gameCall('mergeGames', Merged);

/** Reads SGF's RE. Null for anything but a win, a draw or a game without result. */
export const readResult: Call<{ code: string }, Result | null> = gameCall('readResult', v.nullable(Result));
