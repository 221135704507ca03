import { readFields, StoredValue } from '../storage/stored-value';

export interface Settings {
  /** Whether a tap previews, and a second one places. `auto` does so only where points are small. */
  confirmTaps: 'auto' | 'always' | 'never';
  markAtari: boolean;
  warnBeforePass: boolean;
  coach: boolean;
  sounds: boolean;
}

const INITIAL: Settings = {
  confirmTaps: 'auto',
  markAtari: false,
  warnBeforePass: true,
  coach: false,
  sounds: false,
};

export const settings = new StoredValue<Settings>({
  key: 'settings',
  version: 1,
  initial: INITIAL,
  read: readFields(INITIAL),
});

export function changeSettings(change: Partial<Settings>): void {
  void settings.update((old: Settings): Settings => ({ ...old, ...change }));
}
