import { ESTIMATE } from '../counting/estimate';
import { toggleAid } from '../play/aid';
import { standingWords } from '../play/narration';
import type { Session } from '../play/session';
import { accessText } from '../text/access';

/** The sum once there is one, and until then the estimate. */
export function announceScore(session: Session): void {
  const game = session.game.peek();
  if (game.phase === 'playing') {
    session.overlay.value = null;
    void toggleAid(session, ESTIMATE).then((): void =>
      session.announcer.add(accessText.captures(game.board)),
    );
  } else {
    const sum = game.count ? accessText.count(game.count) : accessText.captures(game.board);
    session.announcer.say(`${sum} ${standingWords(game)}`);
  }
}
