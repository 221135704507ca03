import * as v from 'valibot';
import { StoredValue } from '../../platform/storage/stored-value';

/** A field that is missing or damaged takes its usual value, and one from a later release is kept. */
const Settings = v.looseObject({
  /** A tag; empty for the browser's. */
  language: v.fallback(v.string(), ''),
  board: v.fallback(v.picklist(['paper', 'wood']), 'paper'),
  confirmTaps: v.fallback(v.picklist(['auto', 'always', 'never']), 'auto'),
  markAtari: v.fallback(v.boolean(), false),
  warnBeforePass: v.fallback(v.boolean(), true),
  coach: v.fallback(v.boolean(), false),
  sounds: v.fallback(v.boolean(), false),
  countDown: v.fallback(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof Settings>;

export const settings = new StoredValue<Settings>({
  key: 'settings',
  version: 1,
  schema: Settings,
  initial: v.parse(Settings, {}),
  merge: (_own: Settings, restored: Settings): Settings => restored,
});

export function changeSettings(change: Partial<Settings>): void {
  void settings.update((old: Settings): Settings => ({ ...old, ...change }));
}
