import { levelOfSlot } from '../campaign/progress';
import { lessonOfSlot } from '../course/progress';
import { friendAddress, friendOfSlot } from '../friends/slots';

/** The screen of the level, lesson or game by links that owns `slot`. Undefined for free play's. */
export function addressOfSlot(slot: string | undefined): string | undefined {
  const level = levelOfSlot(slot);
  const lesson = lessonOfSlot(slot);
  const friend = friendOfSlot(slot);
  if (friend) return friendAddress(friend);
  return level ? `#/levels/${level}` : lesson && `#/learn/${lesson}`;
}
