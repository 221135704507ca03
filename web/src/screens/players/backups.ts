// A backup of all players is a zip archive with an ordinary backup of each.

import { t } from '@lingui/core/macro';
import { type UnzipFileInfo, unzipSync, Zip, ZipDeflate } from 'fflate';
import { restoreBackup } from '../../features/backup/restoring';
import type { Ending, Report } from '../../features/backup/running';
import { refusedWords, setAsideWords } from '../../features/backup/words';
import { type BackupFile, writeBackup } from '../../features/backup/writing';
import { dateCode } from '../../platform/browser/download';
import { holdsAttributes, isZip } from '../../platform/browser/zip';
import { listOf, sentences } from '../../platform/messages/formats';
import { type Database, database } from '../../platform/storage/database';
import { FIRST_PLAYER, type Player, roster } from '../../platform/storage/roster';
import { addPlayer, inOrder, MOST_PLAYERS, nameFault, namePlayer, playerNamed, tidyName } from './managing';

/** For the archive, and for all that it unpacks to. It is read in memory, one player at a time. */
const MOST_BYTES = 2 ** 30;

export async function backUpPlayer({ id, name }: Player, report: Report): Promise<BackupFile> {
  return writeBackup(await database(id), report, name);
}

export async function backUpAll(report: Report): Promise<BackupFile> {
  const players = inOrder(roster.value);
  const parts: Blob[] = [];
  const zip = new Zip((error: Error | null, bytes: Uint8Array<ArrayBuffer>): void => {
    if (error) throw error;
    parts.push(new Blob([bytes]));
  });
  for (const [index, player] of players.entries()) {
    const { name, content } = await backUpPlayer(player, (share: number): void =>
      report((index + share) / players.length),
    );
    // Two names may make the same file name.
    const entry = new ZipDeflate(`${index + 1}-${name}`);
    zip.add(entry);
    entry.push(new Uint8Array(await content.arrayBuffer()), true);
  }
  zip.end();
  return {
    name: `ponnuki-players-${dateCode(Date.now())}.zip`,
    content: new Blob(parts, { type: 'application/zip' }),
  };
}

/** Each backup of the archive, unpacked when it is called for. Undefined if the archive is past a limit. */
async function backupsIn(archive: File): Promise<(() => File)[] | undefined> {
  if (archive.size > MOST_BYTES) return undefined;
  const bytes = new Uint8Array(await archive.arrayBuffer());
  const names: string[] = [];
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }: UnzipFileInfo): boolean {
      if (!/\.json(\.gz)?$/i.test(name) || holdsAttributes(name)) return false;
      names.push(name);
      total += originalSize;
      return false;
    },
  });
  if (total > MOST_BYTES || names.length > MOST_PLAYERS) return undefined;
  return names.map((name: string): (() => File) => (): File => {
    const unpacked = unzipSync(bytes, { filter: (entry: UnzipFileInfo): boolean => entry.name === name });
    return new File(Object.values(unpacked), name);
  });
}

/** The database of the player with that name, who is added if need be. */
async function homeOf(name: string): Promise<Database> {
  if (roster.value.length === 0) await namePlayer(FIRST_PLAYER, t`First player`);
  const known = playerNamed(name);
  const fault = known ? '' : nameFault(name);
  if (fault) throw new RangeError(fault);
  return database(known?.id ?? (await addPlayer(name)));
}

/** Takes one player's backup, or an archive of them. A backup with no name in it is known by its file's. */
export async function restorePlayers(chosen: File, report: Report): Promise<Ending> {
  const backups = (await isZip(chosen)) ? await backupsIn(chosen).catch((): [] => []) : [(): File => chosen];
  if (!backups)
    return {
      fault: t`${{ name: chosen.name }} is too large to restore at once. Unpack it, and restore each file.`,
    };
  if (backups.length === 0) return { fault: refusedWords(chosen.name, 'notBackup') };
  const restored: string[] = [];
  const faults: string[] = [];
  for (const [index, unpack] of backups.entries()) {
    const file = unpack();
    let name = '';
    const storeFor = (stated: string): Promise<Database> => {
      name = tidyName(stated) || tidyName(file.name.replace(/\.json(\.gz)?$/i, '')) || t`First player`;
      return homeOf(name);
    };
    const tally = await restoreBackup(storeFor, file, (share: number): void =>
      report((index + share) / backups.length),
    );
    faults.push(typeof tally === 'string' ? refusedWords(file.name, tally) : setAsideWords(tally));
    if (typeof tally !== 'string') restored.push(name);
  }
  return {
    done: restored.length > 0 ? t`Restored: ${{ names: listOf(restored) }}.` : '',
    fault: sentences(...faults),
  };
}
