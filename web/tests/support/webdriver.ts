// Playwright drives only its own patched builds of Firefox and WebKit, so the real ones go through WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../../tests/support/browsers';
import { BUILD } from '../../../tests/support/programs';
import { test as base } from './fixtures';

async function connect(cleanUp: AsyncDisposableStack, launcher: DriverService.Builder, capabilities: object) {
  const service = launcher.setLoopback(true).build();
  cleanUp.defer(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  // A browser that hangs never answers, and must not keep the rest from being ended.
  cleanUp.defer(() => Promise.race([driver.quit(), pause(20_000, undefined, { ref: false })]));
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return driver;
}

function startFirefox(cleanUp: AsyncDisposableStack): Promise<WebDriver> {
  return connect(cleanUp, new DriverService.Builder(join(BUILD, 'test-tools/bin/geckodriver')), {
    browserName: 'firefox',
    'moz:firefoxOptions': { binary: findProgram('FIREFOX'), args: ['-headless'] },
  });
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function startWebKit(cleanUp: AsyncDisposableStack): Promise<WebDriver> {
  const screen = spawn(findProgram('XVFB'), ['-displayfd', '1', '-screen', '0', '1280x1024x24']);
  cleanUp.defer(() => void screen.kill());
  const [display] = await once(createInterface(screen.stdout), 'line');
  const launcher = new DriverService.Builder(findProgram('WEBKIT_DRIVER')).setEnvironment({
    ...process.env,
    DISPLAY: `:${display}`,
    GDK_BACKEND: 'x11',
    // With no graphics card, compositing runs in software and takes a whole core.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  });
  return connect(cleanUp, launcher, { browserName: 'MiniBrowser' });
}

function browserFixture(start: (cleanUp: AsyncDisposableStack) => Promise<WebDriver>) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  return async ({}, use: (browser: WebDriver) => Promise<void>) => {
    await using cleanUp = new AsyncDisposableStack();
    await use(await start(cleanUp));
  };
}

export const test = base.extend<{ firefox: WebDriver; webKit: WebDriver }>({
  firefox: browserFixture(startFirefox),
  webKit: browserFixture(startWebKit),
});
