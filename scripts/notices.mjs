// Writes the licences of everything that is built into the program or the site to build/site/notices.txt.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TOOLCHAIN_PARTS = {
  katago: 'The g170-b6c96 and g170e-b10c128 networks of KataGo, by David J Wu and other authors',
  libhwy: 'Highway',
  nlohmann_json: 'JSON for Modern C++',
  cli11: 'CLI11',
  'cpp-httplib': 'cpp-httplib',
  indicators: 'indicators',
  zlib: 'zlib',
  emscripten: 'Emscripten',
};
const EMSCRIPTEN_LIBRARIES = '.toolchain/lib/emscripten-3.1.58/system/lib';

/** @type {(path: string) => string} */
const read = (path) => readFileSync(path, 'utf8');

/** @type {(folder: string) => string} */
const licenceIn = (folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => read(join(folder, name)))
    .join('\n');

/**
 * Conda leaves licences in its package cache, which may be cleaned, so the toolchain keeps a copy.
 * @type {(name: string) => string}
 */
function condaLicence(name) {
  const kept = join('.toolchain/share/notices', name);
  if (!existsSync(kept)) {
    const record = readdirSync('.toolchain/conda-meta').find((file) => file.match(`^${name}-\\d`));
    const { extracted_package_dir: cached } = JSON.parse(read(`.toolchain/conda-meta/${record}`));
    cpSync(join(cached, 'info/licenses'), kept, { recursive: true });
  }
  return licenceIn(kept);
}

const packages = Object.keys(JSON.parse(read('package.json')).dependencies);
const notices = [
  ['Ponnuki', read('LICENSE')],
  ...Object.entries(TOOLCHAIN_PARTS).map(([name, title]) => [title, condaLicence(name)]),
  ['musl', read(join(EMSCRIPTEN_LIBRARIES, 'libc/musl/COPYRIGHT'))],
  ['libc++', licenceIn(join(EMSCRIPTEN_LIBRARIES, 'libcxx'))],
  ...[...packages, '@preact/signals-core', '@open-spaced-repetition/srs-kit', 'workbox-core'].map((name) => [
    name,
    licenceIn(join('node_modules', name)),
  ]),
];
const rule = '='.repeat(78);
writeFileSync(
  'build/site/notices.txt',
  notices.map(([title, text]) => `${rule}\n${title}\n${rule}\n\n${text}\n`).join('\n'),
);
