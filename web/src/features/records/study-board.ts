import * as v from 'valibot';
import { StoredValue } from '../../platform/storage/stored-value';

/** What is on `#/board`, as SGF. Empty until it is first used. */
export const studyBoard = new StoredValue<string>({
  key: 'studyBoard',
  version: 1,
  schema: v.string(),
  initial: '',
  merge: (own: string, restored: string): string => own || restored,
});
