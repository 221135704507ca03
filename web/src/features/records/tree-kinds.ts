// The stores of stored-trees.ts. They are declared at start-up, and their code is loaded when it is needed.

import { loadSgf } from '../../platform/engine/sgf-module';
import type { Kind, Outcome, Restoring, Row } from '../../platform/storage/kind';

let code: typeof import('./restoring-trees');

const asStored = ({ value }: Row): unknown => value;

export const importsKind: Kind = {
  store: 'imports',
  since: 1,
  keys: { keyPath: 'id' },
  isPartOfGame: true,
  backup: {
    entryOf: asStored,
    restore: (entry: unknown): Promise<Outcome> => code.restoreImport(entry),
    afterRestoring: async (): Promise<void> => code.restoredDates.clear(),
  },
};

export const treesKind: Kind = {
  store: 'trees',
  since: 1,
  keys: { keyPath: 'id' },
  isPartOfGame: true,
  backup: {
    entryOf: asStored,
    restore: (entry: unknown, restoring: Restoring): Promise<Outcome> => code.restoreTree(entry, restoring),
    async beforeRestoring(): Promise<void> {
      [code] = await Promise.all([import('./restoring-trees'), loadSgf()]);
    },
  },
};
