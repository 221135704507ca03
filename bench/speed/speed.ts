/** Each is a count a second. */
export interface Speed {
  evaluations: number;
  visits: number;
  playouts?: number;
  randomGames?: number;
}

/** Moves such as "B D4". */
export type Position = string[];
