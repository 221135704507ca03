import { defineConfig } from '@lingui/cli';
import { createBabelExtractor } from '@lingui/cli/api/extractors/babel';
import { formatter } from '@lingui/format-po';
import { courseExtractor } from './course-files.ts';
import { PSEUDO_LOCALE, TRANSLATED } from './languages.ts';
import { manifestExtractor } from './manifest.ts';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', PSEUDO_LOCALE, ...TRANSLATED],
  pseudoLocale: { locale: PSEUDO_LOCALE, prepend: '⟦', append: '⟧' },
  catalogs: [
    {
      path: '<rootDir>/locales/{locale}',
      include: ['<rootDir>/src', '<rootDir>/manifest.ts', '<rootDir>/../course'],
      exclude: ['**/*.d.ts'],
    },
  ],
  extractors: [manifestExtractor, createBabelExtractor(), courseExtractor],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
});
