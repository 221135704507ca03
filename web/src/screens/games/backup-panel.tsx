import { plural, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { BackupFault } from '../../features/backup/reading';
import { restoreBackup, type Tally } from '../../features/backup/restoring';
import { writeBackup } from '../../features/backup/writing';
import { download } from '../../platform/browser/download';
import { sentences } from '../../platform/messages/formats';
import { database, troubleOf } from '../../platform/storage/database';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { FileButton } from '../../ui/controls/file-button';

function refusedWords(name: string, fault: BackupFault): string {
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

function restoredWords(tally: Tally): string {
  const games = tally('added', 'games') + tally('updated', 'games') + tally('added', 'trees');
  const varied = tally('updated', 'trees');
  return sentences(
    t`The backup is restored: ${plural(games, { one: '# game', other: '# games' })} added.`,
    varied > 0 && t`New variations came for ${plural(varied, { one: '# game', other: '# games' })}.`,
  );
}

function stoppedWords(error: unknown): string {
  return troubleOf(error) === 'full'
    ? t`The backup does not fit: this device’s storage is full. A part of it may be restored, and nothing that was here is lost. Make some room, and restore it again.`
    : t`The backup could not be restored (${{ cause: String(error) }}). Nothing that was here is lost.`;
}

export function BackupPanel({
  announcer,
  onRestored,
}: {
  announcer: Announcer;
  onRestored(): Promise<void>;
}): VNode {
  const progress = useSignal<{ label: string; share: number } | null>(null);
  const fault = useSignal('');

  /** One thing at a time, with a bar. `work` gives what went wrong, if anything. */
  async function run(
    label: string,
    work: (onProgress: (share: number) => void) => Promise<string>,
  ): Promise<void> {
    if (progress.peek()) return;
    const report = (share: number): void => {
      // Reading runs ahead of the work, and a whole percent is all that a bar can show.
      const shown = Math.floor(share * 100) / 100;
      if (progress.peek()?.share !== shown) progress.value = { label, share: shown };
    };
    report(0);
    fault.value = '';
    announcer.say('');
    let isRunning = true;
    fault.value = await work((share: number): void => void (isRunning && report(share)));
    isRunning = false;
    progress.value = null;
  }

  const save = (): Promise<void> =>
    run(t`Backing up…`, async (onProgress: (share: number) => void): Promise<string> => {
      try {
        const { name, content } = await writeBackup(await database(), onProgress);
        download(name, content);
        announcer.say(t`Your backup has been downloaded.`);
        return '';
      } catch (error: unknown) {
        return t`The backup could not be made (${{ cause: String(error) }}).`;
      }
    });

  const restore = (file: File): Promise<void> =>
    run(t`Restoring…`, async (onProgress: (share: number) => void): Promise<string> => {
      try {
        const tally = await restoreBackup(await database(), file, onProgress);
        if (typeof tally === 'string') return refusedWords(file.name, tally);
        await onRestored();
        announcer.say(restoredWords(tally));
        const items = tally('unreadable');
        return items === 0
          ? ''
          : t`Set aside and kept: ${plural(items, { one: '# item', other: '# items' })} of the backup, damaged or from a newer version. The rest is restored.`;
      } catch (error: unknown) {
        await onRestored();
        return stoppedWords(error);
      }
    });

  return (
    <section class="stack">
      <div class="actions">
        <Button onClick={save}>{t`Back up everything`}</Button>
        <FileButton
          label={t`Restore a backup`}
          onChosen={([file]: File[]): void => void (file && restore(file))}
        />
      </div>
      <p class="faint">{t`One file holds your games, reviews, progress and settings. Restoring adds to what is here.`}</p>
      {progress.value && (
        <label class="faint">
          {progress.value.label}
          <progress value={progress.value.share} />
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
