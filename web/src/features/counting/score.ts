import { plural, select, t } from '@lingui/core/macro';
import type { Sum } from '../../platform/engine/game-calls';
import type { BoardView } from '../../platform/engine/position-calls';
import type { Colour } from '../../platform/engine/values';
import { numberOf, sentences } from '../../platform/messages/formats';
import { toggleAid } from '../session/aid';
import { standingWords } from '../session/narration';
import type { Session } from '../session/session';
import { ESTIMATE } from './estimate';

function capturesWords({ captures: { black, white } }: BoardView): string {
  return t`Black has captured ${black}, and White ${white}.`;
}

function sumWords(colour: Colour, sum: Sum): string {
  const { stones, territory } = sum;
  const [komi, total] = [numberOf(sum.komi), numberOf(sum.total)];
  if (sum.komi !== 0) {
    return t`White has ${total}: ${plural(stones, { one: '# stone', other: '# stones' })}, ${territory} of territory, ${komi} komi.`;
  }
  return select(colour, {
    black: `Black has ${total}: ${plural(stones, { one: '# stone', other: '# stones' })}, ${territory} of territory.`,
    other: `White has ${total}: ${plural(stones, { one: '# stone', other: '# stones' })}, ${territory} of territory.`,
  });
}

/** The sum once there is one, and until then the estimate. */
export function announceScore(session: Session): void {
  const game = session.game.peek();
  const { count, board } = game;
  if (game.phase === 'playing') {
    session.overlay.value = null;
    void toggleAid(session, ESTIMATE).then((): void =>
      session.announcer.add(capturesWords(board), 'captures'),
    );
  } else {
    const sum = count
      ? sentences(sumWords('black', count.black), sumWords('white', count.white))
      : capturesWords(board);
    session.announcer.say(sentences(sum, standingWords(game)));
  }
}
