// Adds a backup to what is stored. Nothing stored is removed, so a restore that stops half-way can simply be run again.

import { type Database, kinds, write } from '../../platform/storage/database';
import type { Kind, Outcome, Restoring, Writing } from '../../platform/storage/kind';
import { setAsideOnce } from '../../platform/storage/set-aside';
import { type BackedUpKind, backedUpKinds } from './format';
import { type BackupFault, type Entry, entriesOf, surveyBackup } from './reading';

/** How many entries of a list met with an outcome; of all lists, if none is named. */
export type Tally = (outcome: Outcome, list?: string) => number;

/**
 * A game must be restored before its review, whatever order the file has. Each pass over the file takes as many
 * lists as stand in the right order there: all of them, unless another program has rewritten it.
 */
function passesOver(inFile: readonly string[]): string[][] {
  const declared = backedUpKinds().map(({ store }: BackedUpKind): string => store);
  const passes: string[][] = [];
  let place = Infinity;
  for (const list of new Set([...declared, ...inFile])) {
    if (!inFile.includes(list)) continue;
    if (inFile.indexOf(list) < place) passes.push([]);
    passes.at(-1)?.push(list);
    place = inFile.indexOf(list);
  }
  return passes;
}

/** An entry that cannot be read, or is of a kind that only a later release knows, is set aside. */
async function restoreEntry({ list, content }: Entry, restoring: Restoring): Promise<Outcome> {
  const kind = backedUpKinds().find(({ store }: BackedUpKind): boolean => store === list);
  const outcome = (await kind?.backup.restore(content, restoring)) ?? 'unreadable';
  if (outcome === 'unreadable') {
    await setAsideOnce(restoring.transaction, {
      store: 'backup',
      key: list,
      reason: 'unreadable',
      content,
    });
  }
  return outcome;
}

/**
 * `storeFor` is given the name in the backup. A file that is not a whole backup changes nothing. Rejects when storage
 * fails, perhaps after a part is restored.
 */
export async function restoreBackup(
  storeFor: (player: string) => Promise<Database>,
  file: Blob,
  onProgress: (share: number) => void,
): Promise<Tally | BackupFault> {
  const survey = await surveyBackup(file, (share: number): void => onProgress(share / 3));
  if (typeof survey === 'string') return survey;
  const store = await storeFor(survey.player);
  for (const { backup } of backedUpKinds()) await backup.beforeRestoring?.();

  const stores = kinds().map((kind: Kind): string => kind.store);
  const renamed = new Map<string, string>();
  const counts = new Map<string, number>();
  const passes = passesOver(survey.lists);
  try {
    for (const [index, pass] of passes.entries()) {
      const report = (share: number): void => onProgress((1 + (2 * (index + share)) / passes.length) / 3);
      for await (const batch of entriesOf(file, pass, report)) {
        await write(store, stores, async (transaction: Writing): Promise<void> => {
          for (const entry of batch) {
            const outcome = await restoreEntry(entry, { transaction, renamed });
            for (const key of [outcome, `${outcome} ${entry.list}`])
              counts.set(key, (counts.get(key) ?? 0) + 1);
          }
        });
      }
    }
  } finally {
    for (const { backup } of backedUpKinds()) await backup.afterRestoring?.();
  }
  return (outcome: Outcome, list?: string): number => counts.get(list ? `${outcome} ${list}` : outcome) ?? 0;
}
