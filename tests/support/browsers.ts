// Where the browsers are. Each system has its own names for them.
import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';

const NAMES = {
  CHROMIUM: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ],
  FIREFOX: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
  WEBKIT_DRIVER: ['WebKitWebDriver'],
  XVFB: ['Xvfb'],
};

/** The program that PONNUKI_CHROMIUM (and so on) names, or else the first of its usual names that exists. */
export function findProgram(program: keyof typeof NAMES): string {
  const chosen = process.env[`PONNUKI_${program}`];
  const names = chosen ? [chosen] : NAMES[program];
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names
    .flatMap((name: string): string[] => folders.map((folder: string): string => resolve(folder, name)))
    .find((path: string): boolean => existsSync(path));
  if (!found) throw new Error(`Install ${names[0]}, or set PONNUKI_${program} to its path.`);
  return found;
}
