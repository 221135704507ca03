// `#/players`: everyone who uses this device.

import './players.css';
import { t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { BackupProgress, restoreChosen, saveBackup } from '../../features/backup/running';
import { failureWords } from '../../features/thinking/failure-words';
import { FIRST_PLAYER, type Player, roster, withRoster } from '../../platform/storage/roster';
import { Status, useAnnouncer } from '../../ui/announcer/announcer';
import { Button } from '../../ui/controls/controls';
import { FileButton } from '../../ui/controls/file-button';
import { DOWNLOAD_ICON, RESTORE_ICON } from '../../ui/icons/other-icons';
import { backUpAll, restorePlayers } from './backups';
import { ClassTable } from './class-table';
import { addPlayer, inOrder, nameFault, namePlayer } from './managing';
import { NameForm } from './name-form';
import { PlayerRow } from './player-row';
import { readStanding, type Standing } from './standing';

function Players(): VNode {
  const announcer = useAnnouncer();
  const standings = useSignal<Standing[]>([]);
  const players = inOrder(roster.value);

  async function refresh(): Promise<void> {
    const asked = roster.peek();
    try {
      const read = await Promise.all(inOrder(asked).map(readStanding));
      if (asked === roster.peek()) standings.value = read;
    } catch (error: unknown) {
      if (asked === roster.peek()) announcer.add(failureWords(error));
    }
  }
  useEffect((): void => void refresh(), [roster.value]);

  async function add(name: string): Promise<string> {
    // Another tab may have added someone.
    await withRoster();
    const fault = nameFault(name);
    if (fault) return fault;
    await (roster.value.length === 0 ? namePlayer(FIRST_PLAYER, name) : addPlayer(name));
    announcer.say(t`${name} is on the list.`);
    return '';
  }

  const isFirst = players.length === 0;
  return (
    <div class="players-page stack">
      <h2>{t`Players on this device`}</h2>
      {players.length < 2 && (
        <p>{t`Each player has their own games, rank, lessons, problems and settings. There are no passwords.`}</p>
      )}
      {isFirst && <p>{t`Start with your own name: all that is here now stays yours.`}</p>}
      <NameForm label={isFirst ? t`Your name` : t`Name of a new player`} action={t`Add`} onName={add} />
      <Status announcer={announcer} />
      <BackupProgress announcer={announcer} onRestored={refresh} />
      <ul class="player-rows">
        {players.map(
          (player: Player): VNode => (
            <PlayerRow key={player.id} player={player} announcer={announcer} />
          ),
        )}
      </ul>
      {standings.value.length > 1 && <ClassTable standings={standings.value} />}
      <div class="row">
        {players.length > 1 && (
          <Button
            icon={DOWNLOAD_ICON}
            onClick={(): void => void saveBackup(backUpAll)}
          >{t`Back up all players`}</Button>
        )}
        <FileButton
          icon={RESTORE_ICON}
          label={t`Restore players`}
          onChosen={(files: File[]): void => restoreChosen(files, restorePlayers)}
        />
      </div>
      <p class="faint">{t`A backup is added to the player of the same name, or becomes a new player.`}</p>
    </div>
  );
}

export function playersPage(): ComponentType {
  return Players;
}
