// A backup being written or restored: one at a time, with a bar.

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { download } from '../../platform/browser/download';
import { sentences } from '../../platform/messages/formats';
import type { Announcer } from '../../ui/announcer/announcer';
import { showNotice } from '../../ui/notices/notices';
import { Session } from '../session/session';
import { stoppedWords } from './words';
import type { BackupFile } from './writing';

interface ProgressProps {
  announcer: Announcer;
  onRestored(): Promise<void>;
}

/** What to tell the player: what was done, and what went wrong. */
export interface Ending {
  done?: string;
  fault?: string;
}

export type Report = (share: number) => void;

// A large backup takes minutes, and goes on when the player leaves this screen.
const progress = signal<{ label: string; share: number } | null>(null);
const fault = signal('');
let onScreen: ProgressProps | undefined;

/** The result goes to whichever screen is showing by then. */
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

export function saveBackup(write: (report: Report) => Promise<BackupFile>): Promise<void> {
  return run(t`Backing up…`, async (report: Report): Promise<Ending> => {
    try {
      const { name, content } = await write(report);
      download(name, content);
      return { done: t`Your backup has been downloaded.` };
    } catch (error: unknown) {
      return { fault: t`The backup could not be made (${{ cause: String(error) }}).` };
    }
  });
}

export function restoreChosen(
  [file]: File[],
  restore: (file: File, report: Report) => Promise<Ending>,
): void {
  if (!file) return;
  void run(t`Restoring…`, async (report: Report): Promise<Ending> => {
    try {
      return await restore(file, report);
    } catch (error: unknown) {
      return { fault: stoppedWords(error) };
    } finally {
      await reopenUntouched();
      await onScreen?.onRestored();
    }
  });
}

/** After a restore: a board that nobody has played on gives way to the game now stored as its own. */
async function reopenUntouched(): Promise<void> {
  for (const session of Session.opened.values()) {
    if (!session.game.peek().hasBegun) await session.resume();
  }
}

export function isBackupRunning(): boolean {
  return progress.value !== null;
}

/** The bar, and whatever went wrong. */
export function BackupProgress(props: ProgressProps): VNode {
  useLayoutEffect((): (() => void) => {
    onScreen = props;
    return (): void => {
      onScreen = undefined;
      fault.value = '';
    };
  }, []);

  return (
    <>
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
    </>
  );
}
