import { plural, t } from '@lingui/core/macro';
import { sentences } from '../../platform/messages/formats';
import { troubleOf } from '../../platform/storage/database';
import type { BackupFault } from './reading';
import type { Tally } from './restoring';

export function refusedWords(name: string, fault: BackupFault): string {
  switch (fault) {
    case 'unreadable':
      return t`${name} could not be read. Nothing has been changed.`;
    case 'notBackup':
      return t`${name} is not a Ponnuki backup. Nothing has been changed.`;
    case 'cutShort':
      return t`${name} is a Ponnuki backup, but it is cut short or damaged. Nothing has been changed.`;
    case 'incomplete':
      return t`${name} is a Ponnuki backup, but a part of it is missing. Nothing has been changed.`;
    case 'newer':
      return t`${name} comes from a newer version of Ponnuki. Reload this page to get that version. Nothing has been changed.`;
  }
}

export function restoredWords(tally: Tally): string {
  const games = tally('added', 'games') + tally('updated', 'games') + tally('added', 'trees');
  const varied = tally('updated', 'trees');
  return sentences(
    t`The backup is restored: ${plural(games, { one: '# game', other: '# games' })} added.`,
    varied > 0 && t`New variations came for ${plural(varied, { one: '# game', other: '# games' })}.`,
  );
}

export function stoppedWords(error: unknown): string {
  return troubleOf(error) === 'full'
    ? t`The backup does not fit: this device’s storage is full. A part of it may be restored, and nothing that was here is lost. Make some room, and restore it again.`
    : t`The backup could not be restored (${{ cause: String(error) }}). Nothing that was here is lost.`;
}

/** Empty when all of it could be read. */
export function setAsideWords(tally: Tally): string {
  const items = tally('unreadable');
  return items === 0
    ? ''
    : t`Set aside and kept: ${plural(items, { one: '# item', other: '# items' })} of the backup, damaged or from a newer version. The rest is restored.`;
}
