import { defineConfig } from '@lingui/cli';
import { createBabelExtractor } from '@lingui/cli/api/extractors/babel';
import { formatter } from '@lingui/format-po';
import { courseExtractor } from './course-files.ts';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'en-XA'],
  // Accented, and longer, as a translation would be. Text that stays plain has missed the catalogue.
  pseudoLocale: { locale: 'en-XA', prepend: '⟦', append: '⟧' },
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['<rootDir>/src', '<rootDir>/../course'],
      exclude: ['**/*.d.ts'],
    },
  ],
  extractors: [createBabelExtractor(), courseExtractor],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
});
