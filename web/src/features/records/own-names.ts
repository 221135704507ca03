// The names under which the player appears in records from elsewhere.

import * as v from 'valibot';
import { COLOURS, type Colour } from '../../platform/engine/values';
import { StoredValue } from '../../platform/storage/stored-value';

export const ownNames = new StoredValue<string[]>({
  key: 'ownNames',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
  merge: (own: string[], restored: string[]): string[] => [...new Set([...own, ...restored])],
});

/** Servers ignore the case of a name, and the list of games keeps only the start of a long one. */
function keyOf(name: string): string {
  return [...name.normalize().trim().toLowerCase()].slice(0, 50).join('');
}

/** Load `ownNames` first. */
export function namedColours(names: Record<Colour, string>): Colour[] {
  return COLOURS.filter((colour: Colour): boolean => ownNames.value.includes(keyOf(names[colour])));
}

export function claimName(name: string, isOwn: boolean): Promise<void> {
  const key = keyOf(name);
  return ownNames.update((names: string[]): string[] => [
    ...names.filter((other: string): boolean => other !== key),
    ...(isOwn && key ? [key] : []),
  ]);
}
