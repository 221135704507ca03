import type { Browser, JSHandle } from '@playwright/test';
import { type Loaded, loadInWorker } from './chromium.ts';
import type { Speed } from './speed.ts';

// See speed_module.cpp.
interface SpeedMeter {
  measure(size: number, seconds: number): Speed;
}
interface SpeedModule {
  SpeedMeter: new (network: ArrayBuffer) => SpeedMeter;
}

export async function startMeter(browser: Browser): Promise<JSHandle<SpeedMeter>> {
  const loaded = await loadInWorker<SpeedModule>(browser, 'wasm/bench/speed/speed_module.js');
  return loaded.evaluateHandle(
    ({ module, network }: Loaded<SpeedModule>): SpeedMeter => new module.SpeedMeter(network),
  );
}

export function measureWorker(meter: JSHandle<SpeedMeter>, size: number, seconds: number): Promise<Speed> {
  return meter.evaluate(
    (inWorker: SpeedMeter, asked: { size: number; seconds: number }): Speed => {
      // The browser optimises code only once it has run for a while.
      inWorker.measure(asked.size, 0.1);
      return inWorker.measure(asked.size, asked.seconds);
    },
    { size, seconds },
  );
}
