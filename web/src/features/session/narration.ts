// Puts what has happened in a game into words.

import { plural, select, t } from '@lingui/core/macro';
import {
  botOf,
  type Game,
  type GameEvent,
  type Objection,
  setupLimits,
} from '../../platform/engine/game-calls';
import type { Point } from '../../platform/engine/values';
import { numberOf, sentences } from '../../platform/messages/formats';
import { lastMoveWords, moveName, pointList, sizeName } from '../go-words/board';
import { botName, toPlayWords } from '../go-words/players';
import { openGroundWords, resultWords } from '../go-words/results';
import { captureGoalWords } from '../go-words/rules';

/** The result, or the count that awaits acceptance; nothing during play. */
function outcomeWords({ phase, result, count }: Game): string {
  if (!result) return '';
  const unfinished = count && openGroundWords(count.openGround);
  if (phase !== 'counting') return resultWords(result);
  const dead = count?.dead.length ?? 0;
  return sentences(
    plural(dead, { 0: 'No stones are dead.', one: '# stone is dead.', other: '# stones are dead.' }),
    t`By this count:`,
    resultWords(result),
    unfinished,
  );
}

/** Empty unless Black is placing a free handicap. */
function placingWords({ stonesToPlace, phase }: Game): string {
  return stonesToPlace > 0 && phase === 'playing'
    ? t`Black has ${plural(stonesToPlace, { one: '# handicap stone', other: '# handicap stones' })} to place, anywhere on the board.`
    : '';
}

/** Empty unless the game is played by links. */
function linkWords({ owesLink, isCountOffered, phase }: Game): string {
  if (owesLink) return t`Share the link with your friend.`;
  return isCountOffered && phase === 'counting' ? t`Your friend accepts this count.` : '';
}

export function standingWords(game: Game): string {
  return (
    sentences(outcomeWords(game), linkWords(game)) ||
    placingWords(game) ||
    (game.phase === 'playing' ? toPlayWords(game.position.toMove) : '')
  );
}

/** The board, and who plays on it. */
export function seatWords({ setup, soloColour: you }: Game): string {
  const size = sizeName(setup);
  if (!you) return t`${size}, two players.`;
  if (setup.remote) {
    return select(you, {
      black: `${size}. You are Black, against your friend.`,
      other: `${size}. You are White, against your friend.`,
    });
  }
  const bot = botName(botOf(setup.bots) ?? '');
  return select(you, {
    black: `${size}. You are Black, against ${bot}.`,
    other: `${size}. You are White, against ${bot}.`,
  });
}

/** For a game that has just come on screen. */
export function arrivalWords(game: Game): string {
  if (game.result) return standingWords(game);
  if (game.hasBegun || game.board.lastMove)
    return sentences(t`Your game is as you left it.`, lastMoveWords(game.board), standingWords(game));
  const firstStep =
    linkWords(game) ||
    placingWords(game) ||
    (game.awaited.what === 'personsMove' && t`Place a stone where two lines meet.`);
  return sentences(
    seatWords(game),
    captureGoalWords(game.setup.rules),
    game.soloColour ? firstStep : standingWords(game),
  );
}

/** Why a bot has answered a pass with a stone. An offer to resign is a question, and is put as one. */
function remarkWords({ remark, board }: Game): string {
  const colour = board.lastMove?.colour ?? 'black';
  switch (remark) {
    case 'openPoints':
      return select(colour, {
        black: 'Black plays on, because there are still points to gain.',
        other: 'White plays on, because there are still points to gain.',
      });
    case 'unsettledStones':
      return select(colour, {
        black: 'Black plays on, because some stones are not yet settled.',
        other: 'White plays on, because some stones are not yet settled.',
      });
    case 'captureDeadStones':
      return select(colour, {
        black: 'Black plays on, to capture stones that would otherwise count.',
        other: 'White plays on, to capture stones that would otherwise count.',
      });
    default:
      return '';
  }
}

/** Of the move that has just been played. */
export function moveWords(game: Game): string {
  return sentences(lastMoveWords(game.board), remarkWords(game), outcomeWords(game), linkWords(game));
}

/** Of a stone of a free handicap, which is not a move. */
export function placedWords(point: Point, game: Game): string {
  return sentences(t`Black plays ${{ point: moveName(point, game.board) }}.`, standingWords(game));
}

function resumedWords({ contested, openBorders, board, wasStopRefused }: Game): string {
  if (wasStopRefused) return t`You are ahead so far, but this game has to be played to its end to be won.`;
  const stones = pointList(contested, board);
  const gaps = pointList(openBorders, board);
  if (!gaps) return t`Play goes on, because the stones at ${stones} could still live or die.`;
  if (!stones) return t`Play goes on, because the border is open at ${gaps}.`;
  return t`Play goes on, because the stones at ${stones} could still live or die, and the border is open at ${gaps}.`;
}

/** Of any event but a move. `game` is as the event has left it. */
export function eventWords({ type }: GameEvent, game: Game): string {
  return sentences(
    type === 'dispute' && t`Play goes on. Capture the stones that you think are dead.`,
    type === 'decline' && t`Play goes on to the count.`,
    (type === 'verdict' || type === 'stop') && game.phase === 'playing' && resumedWords(game),
    standingWords(game),
  );
}

export function objectionWords(objection: Objection, game: Game): string {
  switch (objection) {
    case 'notYourTurn':
      return sentences(t`Wait for your turn.`, linkWords(game));
    case 'counting':
      return sentences(t`No stone is played during the count.`, standingWords(game));
    case 'gameOver':
      return sentences(t`The game is over.`, standingWords(game));
    case 'recordFull':
      return t`This game has reached the limit of ${{ most: numberOf(setupLimits(game.setup).maxEvents) }} moves. You can still undo, resign or download it.`;
    case 'placingHandicap':
    case 'outOfPlace':
      return standingWords(game);
  }
}
