// The calls of src/wasm/sgf, a module that is loaded only where records are read or written.

import createModule, { type SgfModule } from '@wasm/sgf.js';
import { callModule } from '../engine/binding';
import type { SetupRequest } from '../engine/game';
import type { Move, Point, Position, Refusal, Size } from '../engine/values';

export type NodeId = number;

export interface SgfError {
  kind:
    | 'noGame'
    | 'cutShort'
    | 'unexpected'
    | 'strayMove'
    | 'tooLarge'
    | 'tooManyNodes'
    | 'tooManyValues'
    | 'tooManyGames'
    | 'tooDeep'
    | 'notGo'
    | 'badSize';
  line: number;
  found: string;
  limit: number;
}

export interface Unplayable {
  kind: 'occupied' | 'noSuchPoint' | 'badSetupPoint';
  moveNumber: number;
  found: string;
}

/** As the record words them; empty where it is silent. */
export interface GameInfo {
  black: string;
  white: string;
  date: string;
  result: string;
}

export interface RecordSummary extends GameInfo, Size {
  title: string;
  moves: number;
  stones: string;
}

/** SGF, a game played here, or both: the game with the variations kept for it. */
export interface Source {
  sgf?: string;
  position?: Position;
  info?: GameInfo;
}

export interface ReadGame {
  sgf: string;
  summary: RecordSummary;
}

export interface OpenRecord {
  summary: RecordSummary;
  /** The game's stones and komi alone, as SGF: what the workers analyse. */
  bareGame: string;
  /** The game's node after n moves, and the node from which move n + 1 is played. */
  nodesAfter: NodeId[];
  nodesBefore: NodeId[];
  komi: number;
  isKomiStated: boolean;
  /** The name of the game's rules, when they do not count by area. */
  otherRules: string;
  unplayable: Unplayable | null;
}

export interface Branch {
  node: NodeId;
  move: Move | null;
}

export interface NodeView extends Branch {
  position: Position;
  moveNumber: number;
  comment: string;
  branches: Branch[];
  /** From the root, through this node, to the end of its line. */
  line: NodeId[];
  /** Where this line left the game; null in the game itself. */
  fork: NodeId | null;
  /** What ends this line early. */
  unplayable: Unplayable | null;
}

let module: SgfModule | undefined;

/** Must be done before any call below. */
export async function loadSgf(): Promise<SgfModule> {
  if (module) return module;
  const created = await createModule();
  module ??= created;
  return module;
}

function sgfCall<Args extends object, Answer>(name: string): (args: Args) => Answer {
  return (args: Args): Answer => callModule(module as SgfModule, name, args);
}

type Failed = { error: SgfError };

export const maxBytes = sgfCall<object, number>('maxBytes');
export const readGames = sgfCall<
  { text: string; mostGames: number },
  { games: (ReadGame | Failed)[] } | Failed
>('readGames');
export const writeSource = sgfCall<Source, string | null>('writeSource');

// The rest concern the one record that is open.
export const openRecord = sgfCall<Source, OpenRecord | Failed>('openRecord');
export const showNode = sgfCall<{ node: NodeId }, NodeView>('showNode');
export const playAtNode = sgfCall<
  { node: NodeId; point: Point },
  { node: NodeId; isNew: boolean } | { refusal: Refusal }
>('playAtNode');
export const removeVariation = sgfCall<{ node: NodeId }, NodeId>('removeVariation');
export const startFromNode = sgfCall<{ node: NodeId }, { setup: SetupRequest; leadIn: Move | null }>(
  'startFromNode',
);
export const writeRecord = sgfCall<object, string>('writeRecord');
