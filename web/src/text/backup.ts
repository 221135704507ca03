import { type BackupFault, MAX_BACKUP_BYTES } from '../backup/backup-file';
import { counted } from './words';

const UNCHANGED = 'Nothing has been changed.';

const FAULTS: Record<BackupFault, string> = {
  tooLarge: `is larger than the limit of ${MAX_BACKUP_BYTES / 2 ** 20} MiB for a backup.`,
  unreadable: 'could not be read.',
  notBackup: 'is not a Ponnuki backup.',
  cutShort: 'is a Ponnuki backup, but it is cut short or damaged.',
  incomplete: 'is a Ponnuki backup, but a part of it is missing.',
  newer: 'comes from a newer version of Ponnuki. Reload this page to get that version.',
};

export const backupWords = {
  save: 'Back up everything',
  restore: 'Restore a backup',
  explanation: 'One file holds your games, reviews, progress and settings. Restoring adds to what is here.',
  saved: 'Your backup has been downloaded.',
  restoring: 'Restoring…',
  restored: (games: number): string => `The backup is restored: ${counted(games, 'game')} added.`,
  setAside: (items: number): string =>
    `Set aside and kept: ${counted(items, 'item')} of the backup, damaged or from a newer version. The rest is restored.`,
  refused: (name: string, fault: BackupFault): string => `${name} ${FAULTS[fault]} ${UNCHANGED}`,
  failed: (error: unknown): string =>
    error instanceof Error && error.name === 'QuotaExceededError'
      ? `The backup does not fit: this device’s storage is full. ${UNCHANGED}`
      : `The backup could not be restored (${String(error)}). ${UNCHANGED}`,
};
