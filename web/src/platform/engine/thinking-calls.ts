// The calls of bot_calls.cpp and judge_calls.cpp in src/wasm/thinking.

import * as v from 'valibot';
import type { TimeLeft, TimeRules } from './clock-values';
import { type Game, Remark } from './game-calls';
import { type ThinkingCall, thinkingCall } from './thinking-module';
import { type Ending, Move, type Point, Points, type Position, Verdict } from './values';

/** What a bot, or the pass warning, must know of a game. */
export interface Situation {
  position: Position;
  ending: Ending;
  contested: Point[];
}

export function situationOf({ position, setup, contested }: Game): Situation {
  return { position, ending: setup.ending, contested };
}

const BotNeeds = v.object({ network: v.boolean(), wholeDevice: v.boolean() });
export const botNeeds: ThinkingCall<{ bot: string }, v.InferOutput<typeof BotNeeds>> = thinkingCall(
  'botNeeds',
  BotNeeds,
);

const BotsMove = v.object({ ...Move.entries, remark: v.optional(Remark) });
export const chooseMove: ThinkingCall<
  Situation & { bot: string; timeRules: TimeRules | null; timeLeft: TimeLeft | null },
  v.InferOutput<typeof BotsMove>
> = thinkingCall('chooseMove', BotsMove);

export const judge: ThinkingCall<{ position: Position }, Verdict> = thinkingCall('judge', Verdict);

export const showCapture: ThinkingCall<{ position: Position; stone: Point }, Move[]> = thinkingCall(
  'showCapture',
  v.array(Move),
);

/** Ownership runs from -1 (White's) to 1 (Black's). */
const Estimate = v.object({ ownership: v.array(v.number()), blackLead: v.number() });
export const estimate: ThinkingCall<{ position: Position }, v.InferOutput<typeof Estimate>> = thinkingCall(
  'estimate',
  Estimate,
);

const PassWarning = v.object({ openBorders: Points, uncaptured: Points });
export type PassWarning = v.InferOutput<typeof PassWarning>;
export const warnBeforePass: ThinkingCall<Situation, PassWarning> = thinkingCall(
  'warnBeforePass',
  PassWarning,
);

/** What would count for nobody if the game ended now. */
export const unclaimedPoints: ThinkingCall<{ position: Position }, Point[]> = thinkingCall(
  'unclaimedPoints',
  Points,
);
