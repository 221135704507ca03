// What the first screen holds of the records: buttons, which load the rest.

import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Source } from '../../platform/engine/sgf-calls';
import { withWords } from '../../platform/messages/language';
import { storageTrouble } from '../../platform/storage/database';
import { Button } from '../../ui/controls/controls';
import { REVIEW_ICON } from '../../ui/icons/game-icons';
import { openReview } from '../records/at-hand';
import { playedSource } from '../records/played-source';
import type { Session } from '../session/session';

export function ReviewButton({ session }: { session: Session }): VNode {
  const review = async (): Promise<void> => {
    await session.settled;
    openReview(session.slot.gameId, { game: session.game.peek() });
  };
  return <Button icon={REVIEW_ICON} onClick={review}>{t`Review this game`}</Button>;
}

/** Shows only while storage is failing, when a file is the one way to keep the game. */
export function RescueButton({ session }: { session: Session }): VNode | null {
  if (!storageTrouble.value) return null;
  async function save(): Promise<void> {
    const source = playedSource(session.game.peek(), Date.now());
    const { downloadSource } = await withWords(import('../records/download'));
    const trouble = await downloadSource(source.info, async (): Promise<Source> => source);
    if (trouble) session.announcer.say(trouble);
  }
  return <Button onClick={(): void => session.attempt(save)}>{t`Download this game`}</Button>;
}
