import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { restoreBackup } from '../../features/backup/restoring';
import {
  BackupProgress,
  type Ending,
  type Report,
  restoreChosen,
  saveBackup,
} from '../../features/backup/running';
import { refusedWords, restoredWords, setAsideWords } from '../../features/backup/words';
import { type BackupFile, writeBackup } from '../../features/backup/writing';
import { isZip } from '../../platform/browser/zip';
import { sentences } from '../../platform/messages/formats';
import { type Database, database } from '../../platform/storage/database';
import { findPlayer, playerHere, roster } from '../../platform/storage/roster';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { FileButton } from '../../ui/controls/file-button';
import { DOWNLOAD_ICON, RESTORE_ICON } from '../../ui/icons/other-icons';

async function write(report: Report): Promise<BackupFile> {
  return writeBackup(await database(), report, findPlayer(playerHere())?.name);
}

async function restore(file: File, report: Report): Promise<Ending> {
  const tally = await restoreBackup((): Promise<Database> => database(), file, report);
  if (typeof tally !== 'string') return { done: restoredWords(tally), fault: setAsideWords(tally) };
  const mayBeOfAll = tally === 'notBackup' && (await isZip(file));
  return {
    fault: sentences(
      refusedWords(file.name, tally),
      mayBeOfAll && t`If it holds all the players of a device, restore it under “Players on this device”.`,
    ),
  };
}

export function BackupPanel(props: { announcer: Announcer; onRestored(): Promise<void> }): VNode {
  return (
    <section class="stack">
      <div class="actions">
        <Button
          icon={DOWNLOAD_ICON}
          onClick={(): void => void saveBackup(write)}
        >{t`Back up everything`}</Button>
        <FileButton
          icon={RESTORE_ICON}
          label={t`Restore a backup`}
          onChosen={(files: File[]): void => restoreChosen(files, restore)}
        />
      </div>
      <p class="faint">{t`One file holds your games, reviews, progress and settings. Restoring adds to what is here.`}</p>
      <BackupProgress {...props} />
      <a class="faint" href="#/players">
        {roster.value.length > 1 ? t`Players on this device` : t`Does someone else use this device?`}
      </a>
    </section>
  );
}
