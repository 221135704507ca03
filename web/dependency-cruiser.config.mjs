// The order of the page's layers. docs/architecture.md has the picture.

const LAYERS = ['app', 'screens', 'features', 'ui', 'platform'];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...LAYERS.slice(1).map((layer, index) => ({
      name: 'no-upward-import',
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${LAYERS.slice(0, index + 1).join('|')})/` },
    })),
    {
      name: 'screens-know-nothing-of-each-other',
      severity: 'error',
      from: { path: '^src/screens/([^/]+)/' },
      to: { path: '^src/screens/', pathNot: '^src/screens/$1/' },
    },
    {
      name: 'ui-knows-no-game-or-storage',
      severity: 'error',
      from: { path: '^src/ui/' },
      to: { path: '^src/platform/(engine|storage)/', pathNot: '^src/platform/engine/values\\.ts$' },
    },
    { name: 'no-circle-of-files', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-circle-of-folders',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/' },
      to: { circular: true },
    },
    {
      name: 'every-file-is-in-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/', pathNot: `^src/(app|(${LAYERS.slice(1).join('|')})/[^/]+)/` },
    },
  ],
  options: {
    includeOnly: '^src/',
    // Type imports count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: ['.ts', '.tsx'] },
  },
};
