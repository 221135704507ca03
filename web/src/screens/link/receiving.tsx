// A friend's link, against the copy of the game that is here.

import { plural, t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { gameOf, hand, openCopy } from '../../features/friends/friend-games';
import { lastMoveWords } from '../../features/go-words/board';
import type { Slot } from '../../features/records/slot';
import { arrivalWords, seatWords, standingWords } from '../../features/session/narration';
import type { Game } from '../../platform/engine/game-calls';
import { type Letter, type Receipt, receiveLetter } from '../../platform/engine/sharing-calls';
import { sentences } from '../../platform/messages/formats';
import { Drawing } from '../../ui/board/drawing';
import { Button } from '../../ui/controls/controls';

function newsWords({ news, wasDisputed }: Receipt, game: Game, own?: Game): string {
  if (news === 'ownLetter')
    return sentences(t`That is your own link: it is for your friend to open.`, standingWords(game));
  const lastMove = lastMoveWords(game.board);
  if (news === 'nothing') return sentences(t`That link has nothing new.`, lastMove, standingWords(game));
  if (!own && !game.hasBegun) return arrivalWords(game);
  const areMarksNew = own?.phase === 'counting' || Boolean(game.count?.markedByPlayers.length);
  const isNewMove = game.position.moves.length !== own?.position.moves.length;
  return sentences(
    !own && seatWords(game),
    wasDisputed && t`Your friend disagrees with the count, so play goes on.`,
    areMarksNew && game.phase === 'counting' && t`Your friend has changed which stones are dead.`,
    isNewMove && lastMove,
    standingWords(game),
  );
}

interface ChangedProps {
  id: string;
  slot: Slot;
  own: Game;
  sent: Game;
  movesShared: number | null;
}

function Changed({ id, slot, own, sent, movesShared }: ChangedProps): VNode {
  const isTaken = useRef(false);
  async function takeSent(): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    await slot.leave();
    await slot.save(sent);
    location.replace(
      hand(
        id,
        sent,
        sentences(
          t`Your earlier copy is kept in your games.`,
          lastMoveWords(sent.board),
          standingWords(sent),
        ),
      ),
    );
  }
  const copy = (caption: string, { board }: Game): VNode => (
    <figure>
      <Drawing board={board} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
  return (
    <div class="prose">
      <h2>{t`The history was changed`}</h2>
      <p role="alert">
        {sentences(
          movesShared === null
            ? t`This link has other terms than the game that is here: its board, rules, komi or colours differ.`
            : plural(movesShared, {
                0: 'This link differs from the game that is here from the very start.',
                one: 'This link agrees with the game that is here only for the first move.',
                other: 'This link agrees with the game that is here only for the first # moves.',
              }),
          t`Nothing has been changed on this device.`,
        )}
      </p>
      <div class="two-copies">
        {copy(t`Your copy`, own)}
        {copy(t`In the link`, sent)}
      </div>
      <Button primary onClick={(): void => location.replace(hand(id, own))}>{t`Keep to my copy`}</Button>
      <Button onClick={takeSent}>{t`Go on from the link, and keep both`}</Button>
    </div>
  );
}

/** Gives the address to go on to, or a screen that asks first. Undefined when the letter is no possible game. */
export async function receive(id: string, letter: Letter): Promise<string | ComponentType | undefined> {
  const { slot, own } = await openCopy(id);
  const receipt = receiveLetter({ letter, own: own?.record });
  if (!receipt) return undefined;
  const game = gameOf(receipt.record);
  if (own && receipt.news === 'changed')
    return (): VNode => (
      <Changed id={id} slot={slot} own={own} sent={game} movesShared={receipt.movesShared} />
    );
  if (receipt.news === 'continues') await slot.save(game);
  return hand(id, game, newsWords(receipt, game, own));
}
