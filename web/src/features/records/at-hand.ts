import type { Game } from '../../platform/engine/game-calls';

/** What the review was last handed, by id, so that it opens even when nothing can be stored. */
export const atHand: { id?: string; game?: Game; sgf?: string } = {};

export function openReview(id: string, unstored: { game?: Game; sgf?: string } = {}): void {
  Object.assign(atHand, { id, game: unstored.game, sgf: unstored.sgf });
  location.hash = `#/games/${id}`;
}
