import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'en-XA'],
  // Accented, and longer, as a translation would be. Text that stays plain has missed the catalogue.
  pseudoLocale: { locale: 'en-XA', prepend: '⟦', append: '⟧' },
  catalogs: [{ path: '<rootDir>/locales/{locale}', include: ['<rootDir>/src'], exclude: ['**/*.d.ts'] }],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
});
