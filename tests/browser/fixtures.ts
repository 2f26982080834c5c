import { randomUUID } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { spawnServer } from '../support/server-process';
import { migratedSettings, nextAddress } from '../support/site';
import { startHostedSite } from './hosted-site';

export { expect };

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const password = 'a long walk home';

export const test = base.extend<{
  settings: Record<string, string>;
  site: {
    url: string;
    dataDir: string;
    settings: Record<string, string>;
    output(): string;
    crash(): Promise<void>;
    restart(): Promise<void>;
  };
  newPerson: (options?: BrowserContextOptions) => Promise<Page>;
}>({
  settings: [{}, { option: true }],

  site: ({ settings }, provide) => withSite(settings, provide),

  /** Someone in a browser of their own. A console error, or a request to another host, fails the test. */
  newPerson: async ({ browser, site }, provide) => {
    const contexts = [];
    const faults = [];
    await provide(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: site.url,
        extraHTTPHeaders: { 'x-forwarded-for': nextAddress() },
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (message) => {
        // Chromium logs every refused or dropped request, and tests make those on purpose.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          faults.push(message.text());
      });
      context.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(site.url))
          faults.push(`Requested ${request.url()}`);
      });
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  page: async ({ newPerson }, provide) => {
    await provide(await newPerson());
  },
});

/** The production build in another process, with a fresh database. An error in its log fails the test. */
export async function withSite(overrides, provide) {
  const { settings, discard } = await migratedSettings(overrides);
  const hosted = await startHostedSite(settings);
  const servers = [hosted];
  const output = () => servers.map((server) => server.output()).join('');
  await provide({
    url: hosted.url,
    dataDir: settings.DATA_DIR,
    settings,
    output,
    crash: () => servers.at(-1).kill(),
    async restart() {
      servers.push(await spawnServer({ ...settings, PORT: new URL(hosted.url).port }));
    },
  });
  await hosted.stop();
  for (const restarted of servers.slice(1)) await restarted.kill();
  await discard();
  expect(output()).not.toContain('"level":50');
}

/** Opens a page and waits until its scripts have taken over. */
export async function open(page: Page, path: string) {
  const response = await page.goto(path);
  await hydrated(page);
  return response;
}

export async function hydrated(page: Page) {
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
}

/** Registers without the form, for tests that are about something else. */
export async function signUp(page: Page, email = `${randomUUID()}@example.com`) {
  const response = await page.request.post('/register', {
    form: { email, password, confirmPassword: password },
  });
  expect(new URL(response.url()).pathname).toBe('/dashboard');
  return email;
}

export function toast(page: Page, text: string | RegExp) {
  return page.locator('[data-toast]').filter({ hasText: text });
}

export async function expectAccessible(page: Page) {
  expect(await findViolations(page)).toEqual([]);
}

/** Ask for `toasts` only where they are held still. Otherwise one may start to fade while axe runs. */
export async function findViolations(page: Page, { toasts = false } = {}) {
  // A toast that is fading in or out has less contrast than it does at rest.
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime !== Infinity)
        .map((animation) => animation.finished),
    ),
  );
  // By default each scan opens a second tab, which only pages with frames from other origins need.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (toasts ? axe : axe.exclude('[data-toast]')).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join('\n')}`);
}
