// The programs that the browser tests and the benchmarks start.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram } from './browsers.ts';

export const BUILD: string = join(import.meta.dirname, '../../build');
export const PONNUKI: string = join(BUILD, 'bin/ponnuki');

const DISABLED_FEATURES: string[] = [
  // The address bar's own pages, which cost a second of processor time for every new page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, so it repeats what matters of that.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** How Playwright is to start Chromium. */
export function chromiumOptions(...args: string[]): { executablePath: string; args: string[] } {
  return {
    executablePath: findProgram('CHROMIUM'),
    args: ['--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`, ...args],
  };
}

/** `ponnuki serve`, on a free port. */
export async function serveSite(): Promise<Disposable & { address: string }> {
  const server = spawn(PONNUKI, ['serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(createInterface(server.stdout), 'line');
  return { address: line.match(/http\S+/)[0], [Symbol.dispose]: (): void => void server.kill() };
}
