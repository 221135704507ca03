// The calls of src/wasm/sgf/explorer_calls.cpp and node_calls.cpp. Most concern the one record that is open for study.

import * as v from 'valibot';
import type { Call } from './binding';
import { Clocks, TimesLeft } from './clock-values';
import { LineMark, PointMark } from './mark-values';
import { Failed, RecordSummary, type Renaming, type Source } from './sgf-calls';
import { sgfCall } from './sgf-module';
import { Colour, Move, Points, Position, Size, whole } from './values';

const NodeId = whole(0);
export type NodeId = number;

const Unplayable = v.object({
  kind: v.picklist(['occupied', 'noSuchPoint', 'badSetupPoint']),
  moveNumber: v.number(),
  found: v.string(),
});
export type Unplayable = v.InferOutput<typeof Unplayable>;

/** Where the record was not taken at its word. */
const ReadingNote = v.picklist(['strayBracket', 'foxKomi', 'foxResult']);
export type ReadingNote = v.InferOutput<typeof ReadingNote>;

/** On the scale on which 30 kyu is 0. Null where the record gives none. */
const Ranks = v.object({ black: v.nullable(v.number()), white: v.nullable(v.number()) });
export type Ranks = v.InferOutput<typeof Ranks>;

const OpenRecord = v.object({
  summary: RecordSummary,
  /** The game's stones, rules and komi alone, as SGF: what the workers analyse. */
  bareGame: v.string(),
  /** The same as it was written when every review counted by area. */
  unversionedBareGame: v.string(),
  /** The game's node after n moves, and the node from which move n + 1 is played. */
  nodesAfter: v.array(NodeId),
  nodesBefore: v.array(NodeId),
  /** It was played here, so no edit changes its moves or its terms. */
  isGameFixed: v.boolean(),
  /** As the record words them. */
  blackRank: v.string(),
  whiteRank: v.string(),
  ranks: Ranks,
  gameComment: v.string(),
  rules: v.string(),
  komi: v.number(),
  isKomiStated: v.boolean(),
  clocks: Clocks,
  notes: v.array(ReadingNote),
  /** The record's own name for its rules, when that is not one that we know. */
  otherRules: v.string(),
  unplayable: v.nullable(Unplayable),
});
export type OpenRecord = v.InferOutput<typeof OpenRecord>;

const Branch = v.object({ node: NodeId, move: v.nullable(Move) });
export type Branch = v.InferOutput<typeof Branch>;

/** SGF's own names. */
const Judgement = v.picklist(['BM', 'DO', 'IT', 'TE', 'GB', 'GW', 'DM', 'UC', 'HO']);
export type Judgement = v.InferOutput<typeof Judgement>;

const NodeView = v.object({
  ...Branch.entries,
  position: Position,
  moveNumber: v.number(),
  name: v.string(),
  comment: v.string(),
  judgements: v.array(Judgement),
  markup: v.object({
    marks: v.array(PointMark),
    lines: v.array(LineMark),
    selected: Points,
    dimmed: Points,
    outOfView: Points,
    territory: v.object({ black: Points, white: Points }),
  }),
  canRemove: v.boolean(),
  canPromote: v.boolean(),
  timeLeft: TimesLeft,
  branches: v.array(Branch),
  /** From the root, through this node, to the end of its line. */
  line: v.array(NodeId),
  /** Where this line left the game; null in the game itself. */
  fork: v.nullable(NodeId),
  /** What ends this line early. */
  unplayable: v.nullable(Unplayable),
});
export type NodeView = v.InferOutput<typeof NodeView>;

const Opened = v.union([OpenRecord, Failed]);
/** In a record that `isFree`, moves lengthen the main line. */
export const openRecord: Call<Source & { isFree?: boolean }, v.InferOutput<typeof Opened>> = sgfCall(
  'openRecord',
  Opened,
);

export const showRecord: Call<object, OpenRecord> = sgfCall('showRecord', OpenRecord);

/** These two leave the open record alone. */
export const describeSource: Call<Source, v.InferOutput<typeof Opened>> = sgfCall('describeSource', Opened);
export const positionsBefore: Call<{ game: string; numbers: number[] }, Position[]> = sgfCall(
  'positionsBefore',
  v.array(Position),
);

export const showNode: Call<{ node: NodeId }, NodeView> = sgfCall('showNode', NodeView);

/** Columns and rows count from the node that was asked about. */
const TreeNode = v.object({
  node: NodeId,
  column: v.number(),
  row: v.number(),
  parentRow: v.nullable(v.number()),
  colour: v.nullable(Colour),
  hasComment: v.boolean(),
});
export type TreeNode = v.InferOutput<typeof TreeNode>;

/** The nodes within so many columns and rows of `node`. */
export const showTree: Call<{ node: NodeId; columns: number; rows: number }, TreeNode[]> = sgfCall(
  'showTree',
  v.array(TreeNode),
);

const Start = v.object({
  setup: v.object({
    ...Size.entries,
    rules: v.string(),
    komi: v.number(),
    black: Points,
    white: Points,
    first: Colour,
  }),
  leadIn: v.nullable(Move),
});
export const startFromNode: Call<{ node: NodeId }, v.InferOutput<typeof Start>> = sgfCall(
  'startFromNode',
  Start,
);

/** The renaming applies only to a game that was played here. */
export const writeRecord: Call<{ renaming?: Renaming }, string> = sgfCall('writeRecord', v.string());

/** Which child to take at each step from the root. Unlike a node's id, it holds when the record is read again. */
export const pathToNode: Call<{ node: NodeId }, number[]> = sgfCall('pathToNode', v.array(v.number()));

/** As far along the path as the record goes. */
export const nodeAtPath: Call<{ path: number[] }, NodeId> = sgfCall('nodeAtPath', NodeId);
