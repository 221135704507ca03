import type { Database } from '../storage/database';
import type { Backup } from './backup-file';
import { checkBackup } from './checking';
import { mergeBackup } from './merging';
import { restoreValue } from './values';

/** Every item is checked before any is written. Counts the games added, and the items set aside. */
export async function restoreBackup(
  store: Database,
  backup: Backup,
  onProgress: (share: number) => void,
): Promise<{ added: number; rejected: number }> {
  const checked = await checkBackup(backup, onProgress);
  const added = await mergeBackup(store, checked);
  for (const value of checked.values) await restoreValue(store, value);
  return { added, rejected: checked.rejected.length };
}
