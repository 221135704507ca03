import { t } from '@lingui/core/macro';
import { addImports } from '../../features/records/stored-trees';
import { studyBoard } from '../../features/records/study-board';
import { describeSource } from '../../platform/engine/explorer-calls';
import { type Database, tryStorage } from '../../platform/storage/database';
import { showNotice } from '../../ui/notices/notices';
import type { Keeper } from './editor';

async function keepAsGame(sgf: string): Promise<void> {
  const record = describeSource({ sgf });
  if ('error' in record) return;
  const game = { sgf, summary: record.summary };
  if (await tryStorage((store: Database): Promise<string[]> => addImports(store, [game])))
    showNotice(
      'otherTab',
      t`The study board was changed in another tab. That version is kept in your games.`,
    );
}

/** Stores the study board. What another tab has left on it meanwhile joins the list of games. */
export function boardKeeper(): Keeper {
  let latest = studyBoard.value;
  return (sgf: string): void => {
    const expected = latest;
    latest = sgf;
    // The last run of a change is the one on what is really stored.
    let replaced = expected;
    const change = (stored: string): string => {
      replaced = stored;
      return sgf;
    };
    void studyBoard.update(change).then(async (): Promise<void> => {
      if (replaced !== expected) await keepAsGame(replaced);
    });
  };
}
