import { t } from '@lingui/core/macro';
import { addImports, replaceTree } from '../../features/records/stored-trees';
import type { RecordSummary } from '../../platform/engine/sgf-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { showNotice } from '../../ui/notices/notices';
import type { Keeper } from './editor';

/** Stores a game of the list. `firstStored` is the tree under `firstId`, if there is one yet. */
export function gameKeeper(firstId: string, firstStored: string | undefined): Keeper {
  let [id, stored] = [firstId, firstStored];
  let saving: Promise<unknown> = Promise.resolve();
  return (sgf: string, summary: RecordSummary): void => {
    const write = async (store: Database): Promise<void> => {
      if (!(await replaceTree(store, id, stored, { sgf, summary }))) {
        id = (await addImports(store, [{ sgf, summary }]))[0] ?? id;
        showNotice(
          'otherTab',
          t`The stored game has changed or is gone, perhaps through another tab. Your version is kept in your games.`,
        );
      }
      stored = sgf;
    };
    saving = saving.then((): Promise<void> => tryStorage(write));
  };
}
