// Draws web/public/icon.svg as the PNG files that an installed app needs. Run it after changing the SVG.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../tests/support/programs.ts';

const folder = join(import.meta.dirname, '../web/public');
const svg = readFileSync(join(folder, 'icon.svg'), 'utf8');
const [, paper] = svg.match(/<rect [^>]*fill="(#\w+)"/);

// A system cuts its own shape out of a filled icon, and may keep only a circle of 80% of the side.
const ICONS = [
  { file: 'icon-192.png', side: 192 },
  { file: 'icon-512.png', side: 512 },
  { file: 'icon-maskable-192.png', side: 192, isFilled: true, share: 0.8 },
  { file: 'icon-maskable-512.png', side: 512, isFilled: true, share: 0.8 },
  { file: 'icon.png', side: 180, isFilled: true, share: 0.92 },
];

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
for (const { file, side, isFilled = false, share = 1 } of ICONS) {
  await page.setViewportSize({ width: side, height: side });
  await page.setContent(
    `<body style="margin: 0; background: ${isFilled ? paper : 'none'}">
     <style>svg { display: block; scale: ${share} }</style>${svg}`,
  );
  await page.screenshot({ path: join(folder, file), omitBackground: true });
}
await browser.close();
