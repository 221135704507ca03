import { type Browser, chromium, type JSHandle, type Page, type Route } from '@playwright/test';
import { chromiumOptions } from '../../tests/support/programs.ts';

/** A module of the WebAssembly build, and the network unpacked for it. */
export interface Loaded<Module> {
  module: Module;
  network: ArrayBuffer;
}

export function startChromium(): Promise<Browser> {
  return chromium.launch(chromiumOptions());
}

/** It stands in the site's folder, and can fetch anything under build/. No server runs. */
export async function openBlankPage(page: Page): Promise<void> {
  await page.route('**', (route: Route): Promise<void> => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === '/site/' ? { contentType: 'text/html' } : { path: `build${pathname}` });
  });
  await page.goto('http://localhost/site/');
}

/** Loads a module, named by its path under build/, in a worker of a blank page. */
export async function loadInWorker<Module>(
  browser: Browser,
  path: string,
): Promise<JSHandle<Loaded<Module>>> {
  const page = await browser.newPage();
  await openBlankPage(page);
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    page.evaluateHandle((): Worker => new Worker(URL.createObjectURL(new Blob()))),
  ]);
  return worker.evaluateHandle(async (file: string): Promise<Loaded<Module>> => {
    const { default: createModule } = await import(`${origin}/${file}`);
    const packed = await fetch(`${origin}/site/network/b6c96.net`);
    const unpacked = new Response(packed.body?.pipeThrough(new DecompressionStream('gzip')));
    return { module: await createModule(), network: await unpacked.arrayBuffer() };
  }, path);
}
