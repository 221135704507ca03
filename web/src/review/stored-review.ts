// What the analysis of a game has found so far, as it is kept with the game. See docs/formats.md.

import { type Glance, isGlanceOn, isStudyOn, type Study } from '../coach/values';
import type { Size } from '../engine/values';
import type { Database } from '../storage/database';
import { readSound } from '../storage/set-aside';
import { hasFields, isFlag, isId, isNumber, isOneOf, isSide, isText, listOf, orNull } from '../storage/shape';

const VERSION = 1;

export interface Review extends Size {
  version: number;
  id: string;
  /** The moves that were analysed, as SGF. A game that has gone on since is analysed afresh. */
  game: string;
  /** For the position after 0, 1, 2, ... moves; null until it has been looked at. */
  glances: (Glance | null)[];
  studies: Study[];
  /** Black's lead at each position, corrected by the studies. Empty until the quick pass is done. */
  leads: number[];
  /** The numbers of the studied moves that are worth showing. */
  moments: number[];
  isComplete: boolean;
}

export function emptyReview(id: string, game: string, { width, height }: Size, moves: number): Review {
  const found = { glances: Array(moves + 1).fill(null), studies: [], leads: [], moments: [] };
  return { version: VERSION, id, game, width, height, ...found, isComplete: false };
}

export function isReview(value: unknown): value is Review {
  const head = { version: isOneOf(VERSION), id: isId, game: isText, width: isSide, height: isSide };
  if (!hasFields(head)(value)) return false;
  return hasFields({
    glances: listOf(orNull(isGlanceOn(value as Size))),
    studies: listOf(isStudyOn(value as Size)),
    leads: listOf(isNumber),
    moments: listOf(isNumber),
    isComplete: isFlag,
  })(value);
}

export async function readReview(store: Database, id: string): Promise<Review | undefined> {
  return (await readSound(store, 'reviews', { version: VERSION, check: isReview }, id))[0];
}

/** Whether a stored review is about the same game as `empty`. */
export function continues(stored: Review, empty: Review): boolean {
  return (
    stored.game === empty.game &&
    stored.width === empty.width &&
    stored.height === empty.height &&
    stored.glances.length === empty.glances.length &&
    stored.studies.every(({ moveNumber }: Study): boolean => moveNumber < empty.glances.length)
  );
}

export function momentsOf({ studies, moments }: Review): Study[] {
  return studies
    .filter(({ moveNumber }: Study): boolean => moments.includes(moveNumber))
    .sort((a: Study, b: Study): number => a.moveNumber - b.moveNumber);
}

export function leadsOf({ glances, leads }: Review): (number | undefined)[] {
  return glances.map((glance: Glance | null, n: number): number | undefined => leads[n] ?? glance?.blackLead);
}
