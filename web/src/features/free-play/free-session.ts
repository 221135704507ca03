import { Slot } from '../records/slot';
import { Session } from '../session/session';
import { FIRST_GAME, setupOf } from './next-game';

let opening: Promise<Session> | undefined;

/** The free game. Other screens `start` or `resume` a game in it, and then go to `#/play`. */
export function freeSession(): Promise<Session> {
  opening ??= Session.open(new Slot('play', false), setupOf(FIRST_GAME));
  return opening;
}
