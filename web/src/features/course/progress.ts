// How far the learner has come in the course. Lessons are known by id, so the course may grow and be reordered.

import * as v from 'valibot';
import { whole } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';

const CourseProgress = v.object({
  done: v.array(v.string()),
  /** Game lessons that were won, and not only finished. */
  won: v.array(v.string()),
  /** How many boards are solved, in lessons that are not yet done. */
  solved: v.record(v.string(), whole(0)),
  /** The new lesson that was last worked on, or that the placement chose. The way goes on from there. */
  place: v.nullable(v.string()),
});
export type CourseProgress = v.InferOutput<typeof CourseProgress>;

function union(some: string[], others: string[]): string[] {
  return [...new Set([...some, ...others])];
}

function merge(own: CourseProgress, other: CourseProgress): CourseProgress {
  const done = union(own.done, other.done);
  const solved = union(Object.keys(own.solved), Object.keys(other.solved))
    .filter((id: string): boolean => !done.includes(id))
    .map((id: string): [string, number] => [id, Math.max(own.solved[id] ?? 0, other.solved[id] ?? 0)]);
  return {
    done,
    won: union(own.won, other.won),
    solved: Object.fromEntries(solved),
    place: own.place ?? other.place,
  };
}

const NOT_BEGUN: CourseProgress = { done: [], won: [], solved: {}, place: null };

export const courseProgress = new StoredValue<CourseProgress>({
  key: 'course',
  version: 1,
  schema: CourseProgress,
  initial: NOT_BEGUN,
  merge,
});

/** Going over a lesson that is done does not move the learner's place back. */
function record(id: string, gain: Partial<CourseProgress>): Promise<void> {
  return courseProgress.update(
    (old: CourseProgress): CourseProgress => ({
      ...merge(old, { ...NOT_BEGUN, ...gain }),
      place: old.done.includes(id) ? old.place : id,
    }),
  );
}

export function recordBoards(id: string, solved: number): Promise<void> {
  return record(id, { solved: { [id]: solved } });
}

export function recordLesson(id: string, isWon: boolean = false): Promise<void> {
  return record(id, { done: [id], won: isWon ? [id] : [] });
}

export function recordPlace(place: string): Promise<void> {
  return courseProgress.update((old: CourseProgress): CourseProgress => ({ ...old, place }));
}

/** Each lesson keeps its unfinished game apart from the others. */
export function lessonSlot(id: string): string {
  return `lesson-${id}`;
}

export function lessonOfSlot(slot: string | undefined): string | undefined {
  return slot?.match(/^lesson-([a-z0-9-]+)$/)?.[1];
}
