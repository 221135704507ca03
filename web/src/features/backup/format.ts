// A backup is one JSON object with a list for each kind of stored data. See docs/formats.md.

import { kinds } from '../../platform/storage/database';
import type { BackupRules, Kind } from '../../platform/storage/kind';

export const FORMAT = 'ponnuki-backup';
/** Version 2 may be gzipped, may have more lists, and may hold items of later versions. It reads like version 1. */
export const VERSION = 2;

export type BackedUpKind = Kind & { backup: BackupRules };

/** In the order in which they are written and restored. */
export function backedUpKinds(): BackedUpKind[] {
  return kinds().filter((kind: Kind): kind is BackedUpKind => typeof kind.backup === 'object');
}
