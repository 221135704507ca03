import * as v from 'valibot';
import { isAccepted } from '../../platform/engine/binding';
import { addClear, Clear, listLevels } from '../../platform/engine/level-calls';
import { StoredValue } from '../../platform/storage/stored-value';

function withClear(clears: Clear[], clear: Clear): Clear[] {
  return addClear({ clears, clear });
}

export const clears = new StoredValue<Clear[]>({
  key: 'levels',
  version: 1,
  schema: v.pipe(
    v.array(Clear),
    v.check((all: Clear[]): boolean =>
      isAccepted((): unknown => listLevels({ clears: all, hasPremium: true })),
    ),
  ),
  initial: [],
  merge: (own: Clear[], restored: Clear[]): Clear[] => restored.reduce(withClear, own),
});

/** The puzzle levels that were missed and are not yet solved. Leaving one does not make the next try a first. */
export const missedPuzzles = new StoredValue<number[]>({
  key: 'missedLevels',
  version: 1,
  schema: v.array(v.number()),
  initial: [],
  merge: (own: number[], restored: number[]): number[] => [...new Set([...own, ...restored])],
});

/** Resolves once it is stored. Recording the same clear twice changes nothing. */
export function recordClear(clear: Clear): Promise<void> {
  return clears.update((old: Clear[]): Clear[] => withClear(old, clear));
}

export function recordMiss(level: number): Promise<void> {
  return missedPuzzles.update((old: number[]): number[] => [...new Set([...old, level])]);
}

export async function recordSolved(level: number): Promise<void> {
  await missedPuzzles.load();
  await recordClear({ level, margin: 0, unaided: !missedPuzzles.value.includes(level) });
  await missedPuzzles.update((old: number[]): number[] =>
    old.filter((each: number): boolean => each !== level),
  );
}

/** Each level keeps its unfinished game apart from the others and from the free game. */
export function levelSlot(level: number): string {
  return `level-${level}`;
}

export function levelOfSlot(slot: string | undefined): string | undefined {
  return slot?.match(/^level-(\d+)$/)?.[1];
}
