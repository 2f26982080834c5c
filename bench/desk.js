import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/launch-options.js';
import { machine } from './support/measure.js';
import { phonePhoto } from './support/phone-photo.js';
import { withServer } from './support/server.js';

const targetSeconds = 30;
const [photoPath] = process.argv.slice(2);
const buffer = photoPath ? readFileSync(photoPath) : await phonePhoto();

/** A modest office line: 5 Mbit/s up, 20 down. */
const network = { offline: false, latency: 40, uploadThroughput: 625_000, downloadThroughput: 2_500_000 };

const browser = await chromium.launch(launchOptions(process.env));
const rows = await withServer(async (baseURL) => {
  const page = await browser.newPage({ baseURL });
  const password = randomUUID();
  await page.request.post('/register', {
    form: { email: 'desk@example.com', password, confirmPassword: password },
  });
  await page.request.post('/practice', {
    form: { intent: 'set-up', name: 'Willow Lane Vets', wording: 'We are so sorry about {name}.' },
  });
  await page.goto('/practice');
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  await (await page.context().newCDPSession(page)).send('Network.emulateNetworkConditions', network);

  const measured = [];
  // The first meets a cold server, and each later one competes with the resizing of the photo before.
  for (const name of ['Bella', 'Otis', 'Luna']) {
    await page.getByLabel('Pet’s name').fill(name);
    const began = performance.now();
    const seconds = () => Number(((performance.now() - began) / 1000).toFixed(1));
    await page.getByRole('radio', { name: 'Dog' }).click();
    await page.getByLabel('Add a photo').setInputFiles({ name: 'photo', mimeType: '', buffer });
    await page.getByRole('button', { name: 'Make the page and card' }).click();
    await page.getByText(`for ${name} are ready`).waitFor();
    const made = seconds();
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Print this card' }).click();
    await (await download).path();
    measured.push({ 'page made (s)': made, 'card downloaded (s)': seconds() });
  }
  return measured;
}).finally(() => browser.close());

const slowest = Math.max(...rows.map((row) => row['card downloaded (s)']));
console.log(`${machine()}, a photo of ${(buffer.length / 1024 / 1024).toFixed(1)} MB`);
console.table(rows);
console.log(`Slowest: ${slowest} s. Target: under ${targetSeconds} s.`);
if (slowest >= targetSeconds) process.exitCode = 1;
