import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { withServer } from '../bench/support/server.js';
import { launchOptions } from './launch-options.js';
import { projectRoot } from './project.js';

const scale = 1.5;
const height = 820;
const desktop = { path: '/sample-memorial/sample-max', width: 1280 };
const phone = { path: '/sample-memorial/sample-bella', width: 390 };
const file = join(projectRoot, 'docs', 'screenshot.webp');

const browser = await chromium.launch(launchOptions(process.env));
try {
  const pictures = await withServer(async (url) => [await capture(url, desktop), await capture(url, phone)]);
  const { size } = await sharp(await arrange(pictures))
    .webp({ quality: 85 })
    .toFile(file);
  console.log(`Wrote ${file} (${Math.round(size / 1000)} KB).`);
} finally {
  await browser.close();
}

/**
 * @param {string} url
 * @param {{ path: string, width: number }} screen
 */
async function capture(url, { path, width }) {
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    reducedMotion: 'reduce',
  });
  await page.goto(url + path);
  await page.evaluate('document.fonts.ready');
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/**
 * Side by side, each in a frame, on a clear ground that suits light and dark pages.
 * @param {Buffer[]} pictures
 */
async function arrange(pictures) {
  const page = await browser.newPage();
  await page.setContent(`
    <style>
      main { display: flex; gap: 48px; width: max-content }
      img { border: 10px solid #4a4258; border-radius: 24px }
      img + img { border-radius: 56px }
    </style>
    <main>${pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}</main>
  `);
  return page.locator('main').screenshot({ omitBackground: true });
}
