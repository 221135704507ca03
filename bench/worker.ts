import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Browser, JSHandle } from '@playwright/test';
import { NETWORK_FILE, type Speed } from './speed.ts';

interface SpeedMeter {
  measure(size: number, seconds: number): Speed;
}

declare function createSpeedModule(): Promise<{ SpeedMeter: new (network: Uint8Array) => SpeedMeter }>;

/** Loads bench/speed_module.cpp into a worker of a blank page. */
export async function startMeter(browser: Browser): Promise<JSHandle<SpeedMeter>> {
  const page = await browser.newPage();
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    page.evaluateHandle(
      (source: string): Worker => new Worker(URL.createObjectURL(new Blob([source]))),
      readFileSync('build/wasm/bench/speed_module.js', 'utf8'),
    ),
  ]);
  return worker.evaluateHandle(
    async (network: Uint8Array): Promise<SpeedMeter> => new (await createSpeedModule()).SpeedMeter(network),
    new Uint8Array(gunzipSync(readFileSync(NETWORK_FILE))),
  );
}

export async function measureWorker(
  meter: JSHandle<SpeedMeter>,
  size: number,
  seconds: number,
): Promise<Speed> {
  return meter.evaluate(
    (inWorker: SpeedMeter, asked: { size: number; seconds: number }): Speed => {
      // The browser optimises code only once it has run for a while.
      inWorker.measure(asked.size, 0.1);
      return inWorker.measure(asked.size, asked.seconds);
    },
    { size, seconds },
  );
}
