// Lists every message that a language lacks, or whose placeholders it has wrong. scripts/messages runs it.
// Usage: node check-catalogues.ts [TAG...]

import { readCatalog } from './catalogues.ts';
import { TRANSLATED } from './languages.ts';
import { faultIn } from './placeholders.ts';

const catalog = await readCatalog();
const template = (await catalog.readTemplate()) ?? {};
const asked = process.argv.slice(2);

for (const locale of asked.length > 0 ? asked : TRANSLATED) {
  const translations = (await catalog.read(locale)) ?? {};
  for (const [id, { message = id }] of Object.entries(template)) {
    const fault = faultIn(translations[id]?.translation ?? '', message);
    if (!fault) continue;
    console.error(`locales/${locale}.po: “${message}”: ${fault}.`);
    process.exitCode = 1;
  }
}
