import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { isBackupRunning, type Report, saveBackup } from '../../features/backup/running';
import type { BackupFile } from '../../features/backup/writing';
import { type Player, playerHere, roster } from '../../platform/storage/roster';
import type { Announcer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { Answers, type Choice } from '../../ui/controls/next-step';
import { backUpPlayer } from './backups';
import { deletePlayer, nameFault, namePlayer, playAs } from './managing';
import { NameForm, storageFault } from './name-form';

export function PlayerRow({ player, announcer }: { player: Player; announcer: Announcer }): VNode {
  const { id, name } = player;
  const nameId = useId();
  const doing = useSignal<'renaming' | 'deleting' | null>(null);
  const begin =
    (what: typeof doing.value): (() => void) =>
    (): void => {
      doing.value = what;
    };
  const backUp = (): void =>
    void saveBackup((report: Report): Promise<BackupFile> => backUpPlayer(player, report));

  async function rename(other: string): Promise<string> {
    const fault = nameFault(other, id);
    if (fault) return fault;
    await namePlayer(id, other);
    doing.value = null;
    return '';
  }

  /** For what would cut a backup or a restore short. */
  const whenIdle =
    (act: () => unknown): (() => void) =>
    (): void =>
      void (isBackupRunning() ? announcer.say(t`Wait until the backup is done.`) : act());

  async function remove(): Promise<void> {
    announcer.say(await deletePlayer(id).then((): string => t`${name} is deleted.`, storageFault));
  }

  const choices: Choice[] = [
    { label: t`Download a backup first`, run: backUp },
    { label: t`Delete for good`, run: whenIdle(remove) },
    { label: t`Cancel`, primary: true, takesFocus: true, run: begin(null) },
  ];
  return (
    <li class="card">
      <h3 id={nameId}>
        <bdi>{name}</bdi> {id === playerHere() && <span class="faint">{t`playing now`}</span>}
      </h3>
      {doing.value === 'renaming' && (
        <NameForm label={t`New name`} action={t`Rename`} first={name} onName={rename}>
          <Button onClick={begin(null)}>{t`Cancel`}</Button>
        </NameForm>
      )}
      {doing.value === 'deleting' && (
        <>
          <p role="alert">{t`Delete ${name}, with all their games and progress? Only a backup can bring them back.`}</p>
          <Answers question={{ words: '', choices }} />
        </>
      )}
      {doing.value === null && (
        <div class="actions">
          <Button
            describedBy={nameId}
            onClick={whenIdle((): void => playAs(id, '#/play'))}
          >{t`Play as this player`}</Button>
          <Button describedBy={nameId} onClick={begin('renaming')}>{t`Rename`}</Button>
          <Button describedBy={nameId} onClick={backUp}>{t`Back up`}</Button>
          {roster.value.length > 1 && (
            <Button describedBy={nameId} onClick={begin('deleting')}>{t`Delete`}</Button>
          )}
        </div>
      )}
    </li>
  );
}
