// What the engine's answer to a try means, in a line. It uses no word that the board's lesson has not reached.

import { plural, t } from '@lingui/core/macro';
import * as v from 'valibot';
import { type Feedback, MoveObservation, type PickObservation } from '../../platform/engine/exercise-values';
import type { Refusal } from '../../platform/engine/values';

export function refusedWords(refusal: Refusal): string {
  if (refusal === 'suicide') return t`A stone there would have no liberty, so it may not be played.`;
  if (refusal === 'repetition')
    return t`That would bring back an earlier board, so it may not be played yet.`;
  return t`There is a stone there already. Choose an empty point.`;
}

/** `goal` is the board's `play`. */
function lostFightWords(goal: string | undefined): string {
  switch (goal) {
    case 'capture':
      return t`Now White cannot be caught.`;
    case 'escape':
      return t`Now your stones cannot get away.`;
    case 'kill':
      return t`Now White can live.`;
    case 'live':
      return t`Now you cannot make two eyes.`;
    case 'connect':
      return t`Now your stones cannot stay connected.`;
    default:
      return t`Now White cannot be cut.`;
  }
}

function moveWords(observation: MoveObservation, number: number, goal: string | undefined): string {
  switch (observation) {
    case 'hasLiberties':
      return t`That makes ${plural(number, { one: '# liberty', other: '# liberties' })}.`;
    case 'libertiesLeft':
      return t`White still has ${plural(number, { one: '# liberty, at the red dot', other: '# liberties, at the red dots' })}.`;
    case 'gotAway':
      return t`Now White has ${plural(number, { one: '# liberty', other: '# liberties' })}.`;
    case 'stonesLost':
      return t`You had only one liberty there.`;
    case 'stillCaught':
      return t`You are in atari again, with no way out.`;
    case 'cutApart':
      return t`White has taken the point that would have joined your stones.`;
    case 'joinedUp':
      return t`White’s stones are one chain now.`;
    case 'onLine':
      return t`That is line ${number}, counted from the edge.`;
    case 'tooLow':
      return t`That is too near the edge to surround much.`;
    case 'tooHigh':
      return t`That is above the fourth line, so White could slip in underneath.`;
    case 'notInCorner':
      return t`That is not on the third or fourth line from both edges.`;
    case 'cornerTaken':
      return t`That corner has a stone already.`;
    case 'tooClose':
      return t`That is so close that it adds little.`;
    case 'tooFar':
      return t`That is too far away to help the marked stone.`;
    case 'touchesStone':
      return t`That leans on another stone, and starts a fight.`;
    case 'losesPoints':
      return t`White gets points that could have been yours.`;
    case 'gainsNothing':
      return t`That move gains nothing.`;
    case 'fightLost':
      return lostFightWords(goal);
    case 'onlyKo':
      return t`That leads to a ko, and you can do better.`;
    case 'onlySeki':
      return t`Now neither side can capture, and you can do better.`;
  }
}

function pickWords(observation: PickObservation, number: number): string {
  switch (observation) {
    case 'foundAlready':
      return t`You have that one already.`;
    case 'isStone':
      return t`That is a stone. Look for an empty point.`;
    case 'isEmpty':
      return t`That point is empty. Choose a stone.`;
    case 'otherColour':
      return t`That stone is of the other colour.`;
    case 'onlyDiagonal':
      return t`That is diagonal, and no line joins it.`;
    case 'notNextTo':
      return t`That point is too far away. A liberty is one step along a line.`;
    case 'otherChain':
      return t`That stone does not touch the marked chain.`;
    case 'notInAtari':
      return t`That chain has ${plural(number, { one: '# liberty', other: '# liberties' })}, so it is not in atari.`;
    case 'hasRoom':
      return t`You may play there: your stone has ${plural(number, { one: '# liberty', other: '# liberties' })}.`;
    case 'captures':
      return t`You may play there: it captures ${plural(number, { one: '# stone', other: '# stones' })}.`;
    case 'notSurrounded':
      return t`The group does not surround that point.`;
    case 'falseEye':
      return t`That eye is false: look at its diagonals.`;
    case 'realEye':
      return t`That eye is real: its diagonals are safe.`;
    case 'notDead':
      return t`Those stones have room enough, and are not dead.`;
    case 'blacksPoint':
      return t`Only your stones surround that point, so it is your territory.`;
    case 'whitesPoint':
      return t`Only White’s stones surround that point.`;
    case 'nobodysPoint':
      return t`Lines lead from that point to both colours, so it is nobody’s.`;
  }
}

export function observationWords({ observation, number }: Feedback, goal: string | undefined): string {
  if (observation === 'none') return '';
  return v.is(MoveObservation, observation)
    ? moveWords(observation, number, goal)
    : pickWords(observation, number);
}
