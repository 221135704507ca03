// The calls of src/wasm/sgf/explorer_calls.cpp, which concern the one record that is open for study.

import * as v from 'valibot';
import type { Call } from './binding';
import { Clocks, TimesLeft } from './clock-values';
import { Failed, RecordSummary, type Source } from './sgf-calls';
import { sgfCall } from './sgf-module';
import { Colour, Move, type Point, Points, Position, Refusal, Size, whole } from './values';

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

const OpenRecord = v.object({
  summary: RecordSummary,
  /** The game's stones, rules and komi alone, as SGF: what the workers analyse. */
  bareGame: v.string(),
  /** The same as it was written when every review counted by area. */
  unversionedBareGame: v.string(),
  /** The game's node after n moves, and the node from which move n + 1 is played. */
  nodesAfter: v.array(NodeId),
  nodesBefore: v.array(NodeId),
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

const NodeView = v.object({
  ...Branch.entries,
  position: Position,
  moveNumber: v.number(),
  comment: v.string(),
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
export const openRecord: Call<Source, v.InferOutput<typeof Opened>> = sgfCall('openRecord', Opened);

export const showNode: Call<{ node: NodeId }, NodeView> = sgfCall('showNode', NodeView);

const Played = v.union([
  v.object({ node: NodeId, isNew: v.boolean() }),
  v.object({ refusal: v.union([Refusal, v.literal('recordFull')]) }),
]);
export const playAtNode: Call<{ node: NodeId; point: Point }, v.InferOutput<typeof Played>> = sgfCall(
  'playAtNode',
  Played,
);

/** Gives the node that the variation left from. */
export const removeVariation: Call<{ node: NodeId }, NodeId> = sgfCall('removeVariation', NodeId);

/** Puts back the variation that was removed last, and gives its first node. */
export const restoreVariation: Call<object, NodeId | null> = sgfCall('restoreVariation', v.nullable(NodeId));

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

export const writeRecord: Call<object, string> = sgfCall('writeRecord', v.string());

/** Which child to take at each step from the root. Unlike a node's id, it holds when the record is read again. */
export const pathToNode: Call<{ node: NodeId }, number[]> = sgfCall('pathToNode', v.array(v.number()));

/** As far along the path as the record goes. */
export const nodeAtPath: Call<{ path: number[] }, NodeId> = sgfCall('nodeAtPath', NodeId);
