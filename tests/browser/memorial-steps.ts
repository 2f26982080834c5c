import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { jpegPhoto } from '../support/photos';
import { expect } from './fixtures';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export async function next(page: Page, times = 1) {
  for (let step = 0; step < times; step++) await button(page, 'Next').click();
}

let shade = 0;

/** Each one has different content, so none is taken for a duplicate. */
export async function photoFile(name: string, options = {}) {
  shade += 1;
  const buffer = await jpegPhoto({ width: 400 + shade, height: 300, ...options });
  return { name, mimeType: 'image/jpeg', buffer };
}

/** Publishes without the wizard's screens, for tests that are about something else. Returns the page's path. */
export async function publishMemorial(page: Page, fields = {}) {
  const draft = randomUUID();
  const form = {
    intent: 'publish',
    draft,
    saveId: randomUUID(),
    step: '5',
    petName: 'Bella',
    petType: 'Dog',
    ...fields,
  };
  const response = await page.request.post('/create', { form });
  expect(new URL(response.url()).pathname).toBe(`/memorial/${draft}`);
  await page.request.post(`/memorial/${draft}/send`, { form: { intent: 'done' }, maxRedirects: 0 });
  return `/memorial/${draft}`;
}

export async function postMemory(page: Page, path: string, name: string, text: string) {
  const response = await page.request.post(`${path}/tributes`, { form: { intent: 'memory', name, text } });
  expect(response.status()).toBe(200);
}

export async function writeMemory(page: Page, name: string, text: string) {
  await page.getByLabel('Your name').fill(name);
  await page.getByLabel('Your memory').fill(text);
  await button(page, 'Share memory').click();
}

export const memories = (page: Page) => page.getByRole('list', { name: 'Memories' }).getByRole('listitem');

export async function expectLoaded(image) {
  await image.scrollIntoViewIfNeeded();
  await expect
    .poll(() => image.evaluate((element) => element.complete && element.naturalWidth))
    .toBeGreaterThan(0);
}

/** Holds every post for a while, as a weak signal does. */
export async function slowPosts(page: Page) {
  await page.route('**/*', async (route) => {
    if (route.request().method() === 'POST') await new Promise((resolve) => setTimeout(resolve, 600));
    await route.continue();
  });
}
