import { levelOfSlot } from '../campaign/progress';
import { lessonOfSlot } from '../course/progress';

/** The screen of the level or lesson that owns `slot`. Undefined for free play's. */
export function addressOfSlot(slot: string | undefined): string | undefined {
  const level = levelOfSlot(slot);
  const lesson = lessonOfSlot(slot);
  return level ? `#/levels/${level}` : lesson && `#/learn/${lesson}`;
}
