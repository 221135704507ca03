import { pointName } from '../board/geometry';
import { libertyMarks } from '../board/marks';
import { selectGroup } from '../counting/reasons';
import { chainAt } from '../engine/position';
import type { Point } from '../engine/values';
import { boardText } from '../text/board';
import type { Session } from './session';

/** Shows the liberties of the chain at `point`, or hides them if they are showing. */
export function toggleLiberties(session: Session, point: Point): void {
  const { board } = session.game.peek();
  const chain = chainAt(board, point);
  const shown = session.overlay.peek();
  const isShowing = shown?.kind === 'liberties' && shown.point === point;
  session.overlay.value =
    chain && !isShowing ? { kind: 'liberties', point, marks: libertyMarks(chain) } : null;
  session.announcer.say(
    chain ? boardText.liberties(chain, board) : boardText.noStone(pointName(point, board)),
  );
}

/** What choosing a point means in each phase. */
export function pickPoint(session: Session, point: Point): void {
  const { board, count } = session.game.peek();
  const chain = chainAt(board, point);
  if (count?.groups.length) {
    selectGroup(session, point);
  } else if (chain) {
    toggleLiberties(session, point);
    const refusal = boardText.refusal(pointName(point, board), 'occupied');
    session.announcer.say(`${refusal} ${boardText.liberties(chain, board)}`);
  } else {
    session.play(point);
  }
}
