// The calls of src/wasm/solving/choice_calls.cpp.

import * as v from 'valibot';
import { type SolvingCall, solvingCall } from './solving-module';

/** In the order of src/problems/theme.h, in which a beginner meets them. */
export const THEMES = [
  'capture',
  'escape',
  'connect',
  'cut',
  'double-atari',
  'ladder',
  'net',
  'snapback',
  'race',
  'live',
  'kill',
  'ko',
  'seki',
  'border',
] as const;
export const Theme = v.picklist(THEMES);
export type Theme = v.InferOutput<typeof Theme>;

export interface ListedProblem {
  id: string;
  theme: Theme;
  rating: number;
}

export interface FirstTry {
  /** The problem's. */
  rating: number;
  outcome: 'missed' | 'hinted' | 'solved';
}

/** The player's rating before these, and after each. They are oldest first. */
export const rateTries: SolvingCall<{ tries: readonly FirstTry[] }, number[]> = solvingCall(
  'rateTries',
  v.array(v.number()),
);

const Chosen = v.nullable(v.object({ id: v.string(), orientation: v.number() }));
export type Chosen = v.InferOutput<typeof Chosen>;

/** `rating` is the player's. Null if there are no candidates. */
export const chooseProblem: SolvingCall<
  { candidates: readonly ListedProblem[]; rating: number; lastTheme?: Theme; asBlack: boolean },
  Chosen
> = solvingCall('chooseProblem', Chosen);

/** `day` counts from 1970. */
export const dailyProblem: SolvingCall<{ all: readonly ListedProblem[]; day: number }, string | null> =
  solvingCall('dailyProblem', v.nullable(v.string()));
