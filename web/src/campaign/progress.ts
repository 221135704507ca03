import { StoredValue } from '../storage/stored-value';
import { addClear, type Clear, listLevels } from './engine';

function readClears(stored: unknown): Clear[] | undefined {
  try {
    listLevels({ clears: stored, hasPremium: true });
    return stored as Clear[];
  } catch {
    return undefined;
  }
}

export const clears = new StoredValue<Clear[]>({ key: 'levels', version: 1, initial: [], read: readClears });

/** Resolves once it is stored. Recording the same clear twice changes nothing. */
export function recordClear(clear: Clear): Promise<void> {
  return clears.update((old: Clear[]): Clear[] => addClear({ clears: old, clear }));
}

/** Each level keeps its unfinished game apart from the others and from the free game. */
export function levelSlot(level: number): string {
  return `level-${level}`;
}
