// What the first screen holds of the records: buttons, which load the rest.
import type { VNode } from 'preact';
import type { Session } from '../play/session';
import { Button } from '../shell/controls';
import { hasStorageFailed } from '../storage/database';
import { helpText } from '../text/help';
import { openReview } from './at-hand';

export function ReviewButton({ session }: { session: Session }): VNode {
  const review = async (): Promise<void> => {
    await session.settled;
    openReview(session.slot.gameId, { game: session.game.peek() });
  };
  return <Button onClick={review}>{helpText.review}</Button>;
}

/** Shows only while storage is failing, when a file is the one way to keep the game. */
export function RescueButton({ session }: { session: Session }): VNode | null {
  if (!hasStorageFailed.value) return null;
  const save = async (): Promise<void> => (await import('./download')).downloadGame(session.game.peek());
  return <Button onClick={(): void => session.attempt(save)}>{helpText.download}</Button>;
}
