import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { download } from '../records/download';
import { FileButton } from '../records/file-button';
import { dateCode } from '../records/source';
import type { Announcer } from '../shell/announcer';
import { Button } from '../shell/controls';
import { database, tryStorage } from '../storage/database';
import { backupWords } from '../text/backup';
import { backupText, gatherBackup, readBackup } from './backup-file';

export function BackupPanel({
  announcer,
  onRestored,
}: {
  announcer: Announcer;
  onRestored(): Promise<void>;
}): VNode {
  const progress = useSignal<number | null>(null);
  const fault = useSignal<string | null>(null);

  async function save(): Promise<void> {
    const backup = await tryStorage(gatherBackup);
    if (!backup) return;
    download(`ponnuki-backup-${dateCode(Date.now())}.json`, 'application/json', backupText(backup));
    announcer.say(backupWords.saved);
  }

  async function restore([file]: File[]): Promise<void> {
    if (!file || progress.peek() !== null) return;
    fault.value = null;
    progress.value = 0;
    announcer.say('');
    try {
      const backup = await readBackup(file);
      if (typeof backup === 'string') {
        fault.value = backupWords.refused(file.name, backup);
        return;
      }
      const { restoreBackup } = await import('./restoring');
      const { added, rejected } = await restoreBackup(await database(), backup, (share: number): void => {
        progress.value = share;
      });
      await onRestored();
      announcer.say(backupWords.restored(added));
      if (rejected > 0) fault.value = backupWords.setAside(rejected);
    } catch (error: unknown) {
      fault.value = backupWords.failed(error);
    } finally {
      progress.value = null;
    }
  }

  return (
    <section class="stack">
      <div class="actions">
        <Button onClick={save}>{backupWords.save}</Button>
        <FileButton label={backupWords.restore} onChosen={restore} />
      </div>
      <p class="faint">{backupWords.explanation}</p>
      {progress.value !== null && (
        <label class="faint">
          {backupWords.restoring}
          <progress value={progress.value} />
        </label>
      )}
      {fault.value && (
        <p class="card urgent" role="alert">
          {fault.value}
        </p>
      )}
    </section>
  );
}
