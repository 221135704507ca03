import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../tests/support/programs';

// With no locale, Chromium gives up on a download's name unless it is ASCII.
process.env.LANG ??= 'C.UTF-8';

export default defineConfig({
  testDir: 'tests',
  outputDir: '../build/test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'line',
  // Generous, because the tests must pass on a busy machine.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    // Requests that pass through one cannot be stubbed. hosting.spec.ts lets it in.
    serviceWorkers: 'block',
    // Unlike 127.0.0.1, a name gets no more from the browser than a host on a local network would.
    launchOptions: chromiumOptions('--host-resolver-rules=MAP *.test 127.0.0.1'),
  },
});
