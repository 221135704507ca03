// The shapes of src/wire/rules_json.h.

export type Colour = 'black' | 'white';
export const COLOURS: readonly Colour[] = ['black', 'white'];

/** `y * width + x`, with y counted from the top; or PASS. */
export type Point = number;
export const PASS: Point = -1;

export type Ending = 'markDead' | 'asItStands';
export type Refusal = 'offBoard' | 'occupied' | 'suicide' | 'repetition';

export interface Size {
  width: number;
  height: number;
}

export interface Move {
  colour: Colour;
  point: Point;
}

/** Set-up stones and the moves since. */
export interface Position extends Size {
  komi: number;
  black: Point[];
  white: Point[];
  moves: Move[];
  toMove: Colour;
}

export interface GroupVerdict {
  colour: Colour;
  stones: Point[];
  life: 'alive' | 'dead' | 'seki';
  unsettled: boolean;
  proven: boolean;
  eyes: Point[][];
  sharedLiberties: Point[];
}

export interface Verdict {
  groups: GroupVerdict[];
  openBorders: Point[];
}

export function otherColour(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

/** Reads a string of one letter a point: b, w or a dot. */
export function colourAt(letters: string, point: Point): Colour | undefined {
  return letters[point] === 'b' ? 'black' : letters[point] === 'w' ? 'white' : undefined;
}

/** The same letters as numbers: 1 for Black, -1 for White and 0 for nobody. */
export function ownershipFrom(letters: string): number[] {
  return Array.from(letters, (letter: string): number => (letter === 'b' ? 1 : letter === 'w' ? -1 : 0));
}
