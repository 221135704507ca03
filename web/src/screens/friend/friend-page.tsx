// `#/friend/ID`: a game that two friends play by sending a link back and forth.

import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { beginFriendGame, hand, handed, openCopy } from '../../features/friends/friend-games';
import { GameView } from '../../features/game-view/game-view';
import { sizeName } from '../../features/go-words/board';
import { rulesAndKomiLabel } from '../../features/go-words/rules';
import { Share } from '../../features/links/share';
import { Session } from '../../features/session/session';
import { facts } from '../../platform/messages/formats';
import { Button } from '../../ui/controls/controls';
import { AGAIN_ICON } from '../../ui/icons/game-icons';
import { deadEnd } from '../../ui/layout/dead-end';

function FriendGame({ id, session }: { id: string; session: Session }): VNode {
  const game = session.game.value;
  const { setup, soloColour, owesLink } = game;
  // For when nothing can be stored.
  useLayoutEffect((): void => void hand(id, game), [game]);
  // Each visit opens the game afresh, since a link may have moved it on.
  useLayoutEffect(
    (): (() => void) => (): void => {
      if (Session.opened.get(session.slot.name) === session) Session.opened.delete(session.slot.name);
    },
    [],
  );
  const share = owesLink && <Share primary subjects={[{ is: 'letter', id, game }]} revision={game} />;
  const again = async (): Promise<void> => beginFriendGame({ ...setup, remote: soloColour });
  return (
    <GameView
      session={session}
      isSuccess={game.result?.winner === soloColour}
      firstStep={game.phase !== 'over' && share}
      afterGame={
        share || (
          <Button
            icon={AGAIN_ICON}
            onClick={(): void => session.attempt(again)}
          >{t`Play again, with the other colour`}</Button>
        )
      }
    >
      <p class="faint">{facts(t`A game by links`, sizeName(setup), rulesAndKomiLabel(setup))}</p>
      <p class="faint">
        {t`After each turn, send your friend the new link. Open theirs in this same browser.`}{' '}
        <a href="#/link">{t`Paste a link`}</a>
      </p>
    </GameView>
  );
}

export async function friendPage(id: string): Promise<ComponentType> {
  const { slot, own } = await openCopy(id);
  if (!own) {
    return deadEnd(
      t`This game is not on this device. Only the link from its Share button carries the game.`,
      { href: '#/link', label: t`Paste a link` },
    );
  }
  const session = new Session(slot, own.setup, own);
  if (handed.id === id && handed.words) session.announcer.say(handed.words);
  handed.words = undefined;
  return (): VNode => <FriendGame id={id} session={session} />;
}
