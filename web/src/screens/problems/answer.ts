// A problem played out by best play, for a screen or for paper.

import { eyeMarks } from '../../features/fight-words/why';
import {
  type ProblemResponse,
  type ProblemSource,
  playProblem,
  suggestInProblem,
} from '../../platform/engine/problem-calls';
import { playedIn, type Scene, sceneAfter, sceneOf } from './scene';

/** A ladder across the board is shorter. It ends a line that would go round in circles. */
const LONGEST_ANSWER = 80;

export function sceneOfResponse(response: ProblemResponse): Scene {
  const scene = sceneOf(response.position, response.notes);
  return { ...scene, marks: [...scene.marks, ...eyeMarks(response)] };
}

/** Undefined when neither the book nor the solver has a move. */
export async function afterBestMove(
  source: ProblemSource,
  scene: Scene,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const move = await suggestInProblem({ source, played: playedIn(scene) }, signal);
  const after = move === null ? undefined : sceneAfter(scene, move);
  return after && 'refusal' in after ? undefined : after;
}

export interface Exchange {
  /** After the player's move, before the reply. */
  moved: Scene;
  response: ProblemResponse;
}

/** Each right move and its reply, until the problem is solved. */
export async function* answerOf(
  source: ProblemSource,
  start: Scene,
  signal: AbortSignal,
): AsyncGenerator<Exchange> {
  for (let scene = start; scene.position.moves.length < LONGEST_ANSWER; ) {
    const moved = await afterBestMove(source, scene, signal);
    if (!moved) return;
    const response = await playProblem({ source, played: playedIn(moved) }, signal);
    yield { moved, response };
    if (response.isOver) return;
    scene = sceneOfResponse(response);
  }
}
