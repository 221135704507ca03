// What Chromium's processes use.
import { execFileSync } from 'node:child_process';
import type { CDPSession } from '@playwright/test';

/** Of the largest renderer, which holds the page and its workers, and counts Chromium's own code. */
export async function residentBytes(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const ids = processInfo.flatMap(({ type, id }: { type: string; id: number }): number[] =>
    type === 'renderer' ? [id] : [],
  );
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return 1024 * Math.max(...kibibytes.split('\n').map(Number));
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

/** Spent by all of them, and so hardly changed by the machine's other work. */
export async function processorSeconds(session: CDPSession): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum: number, { cpuTime }: { cpuTime: number }): number => sum + cpuTime, 0);
}
