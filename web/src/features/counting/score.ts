import { select } from '@lingui/core/macro';
import type { Count } from '../../platform/engine/game-calls';
import { type Colour, isCaptureGo } from '../../platform/engine/values';
import { listOf, numberOf, sentences } from '../../platform/messages/formats';
import { capturesWords } from '../go-words/board';
import { toggleAid } from '../session/aid';
import { standingWords } from '../session/narration';
import type { Session } from '../session/session';
import { ESTIMATE } from './estimate';
import { isBasic, type Term, termsOf } from './terms';

function sumWords(colour: Colour, count: Count): string {
  const sum = count[colour];
  const total = numberOf(sum.total);
  const terms = listOf(
    termsOf(count)
      .filter((term: Term): boolean => isBasic(term, count) || sum[term.name] !== 0)
      .map((term: Term): string => term.spoken(sum[term.name])),
  );
  return select(colour, { black: `Black has ${total}: ${terms}.`, other: `White has ${total}: ${terms}.` });
}

/** The sum once there is one, and until then the estimate, where that is offered. */
export function announceScore(session: Session): void {
  const game = session.game.peek();
  const { count, board } = game;
  if (game.phase === 'playing' && !isCaptureGo(game.setup) && !game.setup.remote) {
    session.overlay.value = null;
    void toggleAid(session, ESTIMATE).then((): void =>
      session.announcer.add(capturesWords(board), 'captures'),
    );
  } else {
    const sum = count ? sentences(sumWords('black', count), sumWords('white', count)) : capturesWords(board);
    session.announcer.say(sentences(sum, standingWords(game)));
  }
}
