// Builds each language in two parts, since a whole catalogue would add a third to the first load.

import { basename, join, relative } from 'node:path';
import { createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import type { Plugin, Rolldown } from 'vite';
import { TRANSLATED } from './languages.ts';
import { manifestIn } from './manifest.ts';

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

const PART = /\.po\?(first|rest)$/;
/** The start of the page, and what the first screen loads without being asked. */
const FIRST_SCREEN = ['src/app/main.tsx', 'src/features/characters/introduction.tsx'];

const config = getConfig({ cwd: import.meta.dirname });

export async function readCatalog(): Promise<Catalog> {
  const [catalog] = await getCatalogs(config);
  if (!catalog) throw new RangeError('lingui.config.ts has no catalog');
  return catalog;
}

/** By id. What is not translated is in English. */
async function translationsInto(locale: string): Promise<Record<string, string>> {
  const { fallbackLocales, sourceLocale } = config;
  return (await (await readCatalog()).getTranslations(locale, { fallbackLocales, sourceLocale })).messages;
}

/** Those with an origin in a file that the first screen imports. */
async function firstMessages(build: Rolldown.PluginContext): Promise<Set<string>> {
  const modules = new Set(FIRST_SCREEN.map((file: string): string => join(import.meta.dirname, file)));
  for (const id of modules) {
    const { importedIds } = await build.load({ id, resolveDependencies: true });
    for (const imported of importedIds) if (/\/src\/.*\.tsx?$/.test(imported)) modules.add(imported);
  }
  const files = new Set([...modules].map((id: string): string => relative(import.meta.dirname, id)));
  const template = (await (await readCatalog()).readTemplate()) ?? {};
  return new Set(
    Object.keys(template).filter((id: string): boolean =>
      (template[id]?.origin ?? []).some(([file]: [string, number?]): boolean => files.has(file)),
    ),
  );
}

export function buildCatalogues(): Plugin {
  let first: Promise<Set<string>> | undefined;
  return {
    name: 'build-catalogues',
    enforce: 'pre',
    load: {
      filter: { id: PART },
      async handler(file: string): Promise<{ code: string; moduleType: 'js' }> {
        const locale = basename(file).replace(PART, '');
        first ??= firstMessages(this);
        const ids = await first;
        const part = Object.entries(await translationsInto(locale)).filter(
          ([id]: [string, string]): boolean => ids.has(id) === file.endsWith('first'),
        );
        const pseudo = config.pseudoLocale.find(
          (each: { locale: string }): boolean => each.locale === locale,
        );
        const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(part), {
          namespace: 'es',
          pseudoLocale: pseudo?.locale,
          pseudoLocaleOptions: pseudo?.options,
        });
        if (errors[0]) this.error(`${locale}: ${errors[0].source}: ${errors[0].error.message}`);
        return { code: source, moduleType: 'js' };
      },
    },
    async generateBundle(): Promise<void> {
      for (const locale of TRANSLATED) {
        const source = JSON.stringify(manifestIn(locale, await translationsInto(locale)));
        this.emitFile({ type: 'asset', fileName: `manifest-${locale}.webmanifest`, source });
      }
    },
  };
}
