import { plural, t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { BackupFault } from '../../features/backup/reading';
import { restoreBackup, type Tally } from '../../features/backup/restoring';
import { writeBackup } from '../../features/backup/writing';
import { download } from '../../platform/browser/download';
import { sentences } from '../../platform/messages/formats';
import { database, troubleOf } from '../../platform/storage/database';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { FileButton } from '../../ui/controls/file-button';
import { DOWNLOAD_ICON, RESTORE_ICON } from '../../ui/icons/other-icons';
import { showNotice } from '../../ui/notices/notices';
import { reopenUntouched } from './open-sessions';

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

interface BackupPanelProps {
  announcer: Announcer;
  onRestored(): Promise<void>;
}

/** What to tell the player: what was done, and what went wrong. */
interface Ending {
  done?: string;
  fault?: string;
}

type Report = (share: number) => void;

// A large backup takes minutes, and goes on when the player leaves this screen.
const progress = signal<{ label: string; share: number } | null>(null);
const fault = signal('');
let onScreen: BackupPanelProps | undefined;

/** One thing at a time, with a bar. The result goes to whichever screen is showing by then. */
async function run(label: string, work: (report: Report) => Promise<Ending>): Promise<void> {
  if (progress.peek()) return;
  progress.value = { label, share: 0 };
  fault.value = '';
  onScreen?.announcer.say('');
  const result = await work((exact: number): void => {
    // A whole percent is all that a bar can show.
    const share = Math.floor(exact * 100) / 100;
    if (share > (progress.peek()?.share ?? 1)) progress.value = { label, share };
  });
  progress.value = null;
  if (onScreen) {
    onScreen.announcer.say(result.done ?? '');
    fault.value = result.fault ?? '';
  } else {
    showNotice('backup', sentences(result.done, result.fault));
  }
}

async function save(report: Report): Promise<Ending> {
  try {
    const { name, content } = await writeBackup(await database(), report);
    download(name, content);
    return { done: t`Your backup has been downloaded.` };
  } catch (error: unknown) {
    return { fault: t`The backup could not be made (${{ cause: String(error) }}).` };
  }
}

async function restore(file: File, report: Report): Promise<Ending> {
  try {
    const tally = await restoreBackup(await database(), file, report);
    if (typeof tally === 'string') return { fault: refusedWords(file.name, tally) };
    const items = tally('unreadable');
    const setAside = t`Set aside and kept: ${plural(items, { one: '# item', other: '# items' })} of the backup, damaged or from a newer version. The rest is restored.`;
    return { done: restoredWords(tally), fault: items > 0 ? setAside : '' };
  } catch (error: unknown) {
    return { fault: stoppedWords(error) };
  } finally {
    await reopenUntouched();
    await onScreen?.onRestored();
  }
}

export function BackupPanel(props: BackupPanelProps): VNode {
  useLayoutEffect((): (() => void) => {
    onScreen = props;
    return (): void => {
      onScreen = undefined;
      fault.value = '';
    };
  }, []);

  function restoreChosen([file]: File[]): void {
    if (file) void run(t`Restoring…`, (report: Report): Promise<Ending> => restore(file, report));
  }

  return (
    <section class="stack">
      <div class="actions">
        <Button
          icon={DOWNLOAD_ICON}
          onClick={(): void => void run(t`Backing up…`, save)}
        >{t`Back up everything`}</Button>
        <FileButton icon={RESTORE_ICON} label={t`Restore a backup`} onChosen={restoreChosen} />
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
