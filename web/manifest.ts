// What a browser needs to install the app. catalogues.ts writes one for each language.

import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { ManifestOptions } from 'vite-plugin-pwa';

interface AppWords {
  id: string;
  message: string;
  context: string;
}

function appWords(message: string): AppWords {
  const context = 'installed app';
  return { id: generateMessageId(message, context), message, context };
}

const NAME = appWords('Ponnuki');
const DESCRIPTION = appWords('Learn and play Go, from your first capture to club strength.');

export function manifestIn(lang: string, messages: Record<string, string> = {}): Partial<ManifestOptions> {
  const said = ({ id, message }: AppWords): string => messages[id] ?? message;
  return {
    lang,
    name: said(NAME),
    short_name: said(NAME),
    description: said(DESCRIPTION),
    // It is also the app's identity, so every language installs the same app.
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: '#f6f2e9',
    background_color: '#f6f2e9',
    icons: [
      { src: 'icon.svg', type: 'image/svg+xml', sizes: 'any' },
      // scripts/icons.mjs draws these, and icon.png for iOS.
      { src: 'icon-192.png', type: 'image/png', sizes: '192x192' },
      { src: 'icon-512.png', type: 'image/png', sizes: '512x512' },
      { src: 'icon-maskable-192.png', type: 'image/png', sizes: '192x192', purpose: 'maskable' },
      { src: 'icon-maskable-512.png', type: 'image/png', sizes: '512x512', purpose: 'maskable' },
    ],
  };
}

export const manifestExtractor = {
  match: (file: string): boolean => file.endsWith('/manifest.ts'),
  extract(
    file: string,
    _code: string,
    found: (words: AppWords & { origin: [string, number] }) => void,
  ): void {
    for (const words of [NAME, DESCRIPTION]) found({ ...words, origin: [file, 1] });
  },
};
