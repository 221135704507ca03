// Where each review was left. It lasts as long as the tab, so a reload or a visit to another screen keeps the place.

import * as v from 'valibot';
import { whole } from '../../platform/engine/values';
import type { Walk } from './walk';

/** `moves` is the game's length: one that has gone on since opens as if for the first time. */
const Bookmark = v.pipe(v.string(), v.parseJson(), v.object({ moves: v.number(), path: v.array(whole(0)) }));

function keyOf(id: string): string {
  return `ponnuki-place-${id}`;
}

export function saveBookmark(id: string, walk: Walk): void {
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify({ moves: walk.record.summary.moves, path: walk.path }));
  } catch {
    // Where storage is blocked, the player has been told already.
  }
}

export function readBookmark(id: string, moves: number): number[] | undefined {
  try {
    const bookmark = v.parse(Bookmark, sessionStorage.getItem(keyOf(id)));
    return bookmark.moves === moves ? bookmark.path : undefined;
  } catch {
    return undefined;
  }
}
