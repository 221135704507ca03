// scripts/test runs dependency-cruiser on the page. This shows that each of its rules can fail.

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from '@playwright/test';

const WEB = join(import.meta.dirname, '..');

/** Cruises a page made of these files, each with a type import of the next, if it names one. */
function cruise(imports: Record<string, string>) {
  const root = test.info().outputPath('page');
  for (const file of new Set(Object.entries(imports).flat())) {
    const target = imports[file] && `./${relative(dirname(file), imports[file])}`;
    mkdirSync(join(root, 'src', dirname(file)), { recursive: true });
    writeFileSync(
      join(root, 'src', `${file}.ts`),
      `${target ? `import type { T as U } from '${target}';` : ''}export type T = 1;`,
    );
  }
  const command = join(WEB, '../node_modules/.bin/depcruise');
  return spawnSync(command, ['--config', join(WEB, 'dependency-cruiser.config.mjs'), 'src'], {
    cwd: root,
    encoding: 'utf8',
  });
}

test('imports that point down pass', () => {
  const { status, stdout } = cruise({
    'app/a': 'screens/s/a',
    'screens/s/a': 'features/f/a',
    'features/f/a': 'ui/u/a',
    'ui/u/a': 'platform/p/a',
  });
  expect(stdout).toContain('5 modules, 4 dependencies');
  expect(status).toBe(0);
});

for (const [rule, imports] of Object.entries({
  'no-upward-import': { 'platform/storage/a': 'features/f/a' },
  'screens-know-nothing-of-each-other': { 'screens/one/a': 'screens/two/a' },
  'ui-knows-no-game-or-storage': { 'ui/board/a': 'platform/storage/a' },
  'no-circle-of-files': { 'features/f/a': 'features/f/b', 'features/f/b': 'features/f/a' },
  'no-circle-of-folders': { 'features/f/a': 'features/g/a', 'features/g/b': 'features/f/b' },
  'every-file-is-in-a-layer': { 'app/a': 'text/a' },
})) {
  test(`${rule} fails when it is broken`, () => {
    const { status, stdout } = cruise(imports);
    expect(stdout).toContain(rule);
    expect(status).not.toBe(0);
  });
}
