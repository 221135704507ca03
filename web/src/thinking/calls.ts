// The calls of bot_calls.cpp and judge_calls.cpp in src/wasm/thinking.

import type { Game, Remark } from '../engine/game';
import type { Ending, Move, Point, Position, Verdict } from '../engine/values';
import { thinkingCall } from './thinker';

export interface Turn {
  position: Position;
  ending: Ending;
  contested: Point[];
}

export interface Estimate {
  /** From -1 (White's) to 1 (Black's). */
  ownership: number[];
  blackLead: number;
}

export interface PassWarning {
  openBorders: Point[];
  uncaptured: Point[];
}

export function turnOf(game: Game): Turn {
  return { position: game.position, ending: game.record.setup.ending, contested: game.contested };
}

export const needsNetwork = thinkingCall<{ bot: string }, boolean>('needsNetwork');
export const chooseMove = thinkingCall<Turn & { bot: string }, Move & { remark?: Remark }>('chooseMove');
export const judge = thinkingCall<{ position: Position }, Verdict>('judge');
export const showCapture = thinkingCall<{ position: Position; stone: Point }, Move[]>('showCapture');
export const estimate = thinkingCall<{ position: Position }, Estimate>('estimate');
export const warnBeforePass = thinkingCall<Turn, PassWarning>('warnBeforePass');
