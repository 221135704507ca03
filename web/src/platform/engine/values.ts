// The shapes of src/wire/rules_json.h. Each name is both a schema and the type that it checks.

import * as v from 'valibot';

export const COLOURS = ['black', 'white'] as const;
export const Colour = v.picklist(COLOURS);
export type Colour = v.InferOutput<typeof Colour>;

export function perColour<T>(each: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<Colour, T>> {
  return v.object({ black: each, white: each });
}

export function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** `y * width + x`, with y counted from the top; or PASS. */
export type Point = number;
export const PASS: Point = -1;
export const Point = whole(PASS);
export const Points = v.array(whole(0));

export const Ending = v.picklist(['markDead', 'asItStands']);
export type Ending = v.InferOutput<typeof Ending>;

/** From the name of some rules: the stones that win capture Go, or 0 for any other game. */
export function capturesToWin(rules: string): number {
  return Number(/^capture-(\d+)$/.exec(rules)?.[1] ?? 0);
}

export function isCaptureGo({ rules }: { rules: string }): boolean {
  return capturesToWin(rules) > 0;
}

export const Refusal = v.picklist(['offBoard', 'occupied', 'suicide', 'repetition']);
export type Refusal = v.InferOutput<typeof Refusal>;

export const SIDES = { least: 2, most: 25 };
export const Side = whole(SIDES.least, SIDES.most);
export const Size = v.object({ width: Side, height: Side });
export type Size = v.InferOutput<typeof Size>;

/** A part of a board: its first column and row, and its extent. */
export const Crop = v.object({ left: whole(0), top: whole(0), width: whole(1), height: whole(1) });
export type Crop = v.InferOutput<typeof Crop>;

export const Move = v.object({ colour: Colour, point: Point });
export type Move = v.InferOutput<typeof Move>;

/** Set-up stones and the moves since. */
export const Position = v.object({
  ...Size.entries,
  komi: v.number(),
  black: Points,
  white: Points,
  moves: v.array(Move),
  toMove: Colour,
  /** By name. Missing for the default rules. */
  rules: v.optional(v.string()),
});
export type Position = v.InferOutput<typeof Position>;

export const Result = v.object({
  finish: v.picklist(['count', 'resignation', 'time', 'forfeit', 'unstated', 'capture', 'noResult']),
  /** Null in a draw. */
  winner: v.nullable(Colour),
  margin: v.number(),
});
export type Result = v.InferOutput<typeof Result>;

export const GroupVerdict = v.object({
  colour: Colour,
  stones: Points,
  life: v.picklist(['alive', 'dead', 'seki']),
  unsettled: v.boolean(),
  proven: v.boolean(),
  eyes: v.array(Points),
  sharedLiberties: Points,
});
export type GroupVerdict = v.InferOutput<typeof GroupVerdict>;

export const Verdict = v.object({ groups: v.array(GroupVerdict), openBorders: Points });
export type Verdict = v.InferOutput<typeof Verdict>;

/** Reads a string of one letter a point: b, w or a dot. */
export function colourAt(letters: string, point: Point): Colour | undefined {
  return letters[point] === 'b' ? 'black' : letters[point] === 'w' ? 'white' : undefined;
}

/** The same letters as numbers: 1 for Black, -1 for White and 0 for nobody. */
export function ownershipFrom(letters: string): number[] {
  return Array.from(letters, (letter: string): number => (letter === 'b' ? 1 : letter === 'w' ? -1 : 0));
}
