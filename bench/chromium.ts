import { execFileSync } from 'node:child_process';
import { type Browser, chromium } from '@playwright/test';

export function startChromium(): Promise<Browser> {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath });
}
