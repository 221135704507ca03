import { chainAt } from '../../platform/engine/position-calls';
import type { Point } from '../../platform/engine/values';
import { sentences } from '../../platform/messages/formats';
import { askAboutPoint } from '../counting/in-play';
import { libertiesWords, noStoneWords, refusalWords } from '../go-words/board';
import { libertyMarks } from '../position/marks';
import type { Session } from '../session/session';

/** Shows the liberties of the chain at `point`, or hides them if they are showing. */
export function toggleLiberties(session: Session, point: Point): void {
  const { board } = session.game.peek();
  const chain = chainAt(board, point);
  const shown = session.overlay.peek();
  const isShowing = shown?.kind === 'liberties' && shown.point === point;
  session.overlay.value =
    chain && !isShowing ? { kind: 'liberties', point, marks: libertyMarks(chain) } : null;
  session.announcer.say(chain ? libertiesWords(chain, board) : noStoneWords(point, board));
}

/** What choosing a point means in each phase. */
export function pickPoint(session: Session, point: Point): void {
  const { board, count } = session.game.peek();
  const chain = chainAt(board, point);
  if (count?.groups.length) {
    askAboutPoint(session, point);
  } else if (chain) {
    toggleLiberties(session, point);
    session.announcer.say(sentences(refusalWords(point, board, 'occupied'), libertiesWords(chain, board)));
  } else if (session.hold.peek()) {
    // It is not the bot that is being waited for, so the question alone is the answer.
    session.announcer.say('');
  } else {
    session.play(point);
  }
}
