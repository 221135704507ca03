import { defineConfig } from '@playwright/test';
import { chromiumPath } from '../tests/support/programs';

const DISABLED_FEATURES = [
  // The address bar's own pages, which cost a second of processor time for every test.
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
    launchOptions: {
      executablePath: chromiumPath(),
      // Unlike 127.0.0.1, a name gets no more from the browser than a host on a local network would.
      args: [
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        '--disable-gpu',
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
  },
});
