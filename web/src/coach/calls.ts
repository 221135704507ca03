// The calls of src/wasm/thinking/coach_calls.cpp. `game` is SGF.

import type { Point, Position } from '../engine/values';
import { thinkingCall } from '../thinking/thinker';
import type { Attempt, Glance, Hint, Study } from './values';

export const glanceAtMoves = thinkingCall<{ game: string; numbers: number[] }, Glance[]>('glanceAtMoves');
export const glanceAtPosition = thinkingCall<{ position: Position }, Glance>('glanceAtPosition');
export const turningPoints = thinkingCall<{ game: string; glances: unknown[] }, number[]>('turningPoints');
export const studyMove = thinkingCall<{ game: string; number: number }, Study>('studyMove');
export const sumUpReview = thinkingCall<
  { game: string; glances: unknown[]; studies: Study[] },
  { leads: number[]; moments: number[] }
>('sumUpReview');

export const findHint = thinkingCall<{ position: Position }, Hint>('findHint');
/** Null unless the last move was a blunder. */
export const checkLastMove = thinkingCall<{ position: Position }, Study | null>('checkLastMove');
export const tryPuzzle = thinkingCall<
  { position: Position; mistake: Point; best: Point; pointsLost: number; point: Point },
  Attempt
>('tryPuzzle');
