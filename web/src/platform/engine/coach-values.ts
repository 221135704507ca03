// The shapes of src/wasm/thinking/coach_json.h, which reviews and the practice list also store.

import * as v from 'valibot';
import { Colour, Move, Point, Points, type Size, whole } from './values';

/** The stones that a finding or a hint is about. Where they are several chains, `chains` has one stone of each. */
export const NamedStones = v.object({ stones: Points, chains: v.optional(Points) });
export type NamedStones = v.InferOutput<typeof NamedStones>;

const Cause = v.picklist([
  'unknown',
  'left-in-atari',
  'missed-capture',
  'self-atari',
  'ran-in-ladder',
  'chased-in-broken-ladder',
  'filled-own-eye',
  'group-died',
  'allowed-cut',
  'passed-with-open-border',
  'passed-too-soon',
  'played-small',
  'caught-in-net',
  'caught-in-snapback',
  'lost-capturing-race',
  'missed-life',
  'missed-kill',
  'left-weak-group',
  'missed-attack',
  'missed-cut',
  'let-territory-be-entered',
  'missed-reduction',
  'added-to-dead-stones',
  'played-where-it-dies',
  'attacked-living-group',
  'defended-safe-group',
  'attacked-dead-stones',
  'answered-needlessly',
  'worthless-ko-threat',
  'gote-before-sente',
  'smaller-endgame',
  'bad-exchange',
  'missed-defence',
  'missed-key-point',
  'missed-big-point',
  'atari-from-wrong-side',
]);
export type Cause = v.InferOutput<typeof Cause>;

/** What the better move would have done, to some stones or to some ground. */
const Effect = v.object({
  kind: v.picklist(['saves', 'kills', 'strengthens', 'attacks', 'builds-ground', 'reduces-ground']),
  ...NamedStones.entries,
  ground: Points,
});

/** src/coach/finding.h says what the fields mean for each cause. */
export const Finding = v.object({
  /** One that a later release has added reads as unknown. */
  cause: v.fallback(Cause, 'unknown'),
  ...NamedStones.entries,
  points: Points,
  line: v.array(Move),
  opposing: v.optional(NamedStones),
  worth: v.optional(v.number()),
  /** One of a kind that a later release has added is left out. */
  effect: v.fallback(v.optional(Effect), undefined),
  ko: v.optional(Point),
});
export type Finding = v.InferOutput<typeof Finding>;

/** One evaluation of a position by the network, with no search. */
export const Glance = v.object({
  blackLead: v.number(),
  /** From 0 to 1. A stored review may lack it. */
  blackWin: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  /** Best first. */
  suggestions: v.array(Point),
  /** In the first suggestion, from 0 to 1. A stored review may lack it. */
  confidence: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  /** One letter a point, in tenths: a is White's, k nobody's and u Black's. */
  ownership: v.pipe(v.string(), v.regex(/^[a-u]*$/)),
});
export type Glance = v.InferOutput<typeof Glance>;

/** A search of one move, and of the best alternative to it. */
export const Study = v.object({
  moveNumber: whole(1),
  played: Move,
  best: Point,
  pointsLost: v.number(),
  blackLeadBefore: v.number(),
  blackLeadAfter: v.number(),
  bestLine: v.array(Move),
  finding: Finding,
  /** A stored study may lack these five. src/coach/move_analysis.h says what they mean. */
  bestPrior: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  firmness: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  untold: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  runnerUp: v.optional(Point),
  pointsAhead: v.optional(v.number()),
});
export type Study = v.InferOutput<typeof Study>;

export const Grade = v.picklist(['best', 'good', 'inaccuracy', 'mistake', 'blunder']);
export type Grade = v.InferOutput<typeof Grade>;

export const STAGES = ['opening', 'middle', 'endgame'] as const;
export type Stage = (typeof STAGES)[number];

export const GradedMove = v.object({
  number: whole(1),
  colour: Colour,
  grade: Grade,
  stage: v.picklist(STAGES),
  pointsLost: v.number(),
});
export type GradedMove = v.InferOutput<typeof GradedMove>;

export function ownershipOf({ ownership }: Glance): number[] {
  return Array.from(ownership, (letter: string): number => (letter.charCodeAt(0) - 'k'.charCodeAt(0)) / 10);
}

function areOn({ width, height }: Size, points: readonly Point[]): boolean {
  return points.every((point: Point): boolean => point < width * height);
}

export function isGlanceOn(size: Size, { ownership, suggestions }: Glance): boolean {
  return ownership.length === size.width * size.height && areOn(size, suggestions);
}

export function isStudyOn(size: Size, { played, best, bestLine, finding }: Study): boolean {
  const moves = [played, ...bestLine, ...finding.line].map((move: Move): Point => move.point);
  const { opposing, effect, points, ko } = finding;
  const stones = [finding, opposing, effect].flatMap((named: NamedStones | undefined): Point[] => [
    ...(named?.stones ?? []),
    ...(named?.chains ?? []),
  ]);
  return areOn(size, [best, ...moves, ...stones, ...points, ...(effect?.ground ?? []), ko ?? best]);
}
