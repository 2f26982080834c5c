import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { readPdf } from '../../keepsakes/read-pdf';
import { expect, open, signUp } from '../fixtures';

/** Registers, sets up a practice without its form, and opens the desk. */
export async function openDesk(page: Page) {
  await signUp(page);
  await page.request.post('/practice', {
    form: {
      intent: 'set-up',
      name: 'Willow Lane Vets',
      contact: '555 0142',
      wording: 'We are so sorry about {name}.',
    },
  });
  await open(page, '/practice');
  await expect(page.getByLabel('Pet’s name')).toBeVisible();
}

export async function downloadCards(page: Page, ask: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), ask()]);
  return readPdf(readFileSync(await download.path()));
}
