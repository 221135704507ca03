// A language is one file in locales/, named by its tag.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Accented, and longer, as a translation would be. Text that stays plain has missed the catalogue. */
export const PSEUDO_LOCALE = 'en-XA';

export const TRANSLATED: string[] = readdirSync(join(import.meta.dirname, 'locales'))
  .filter((file: string): boolean => file.endsWith('.po'))
  .map((file: string): string => file.slice(0, -'.po'.length))
  .filter((tag: string): boolean => tag !== PSEUDO_LOCALE);
