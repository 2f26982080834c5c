import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/launch-options.js';

/** @typedef {{ path: string, headers: Record<string, string> }} Get */

/**
 * Every GET of a phone with an empty cache that opens a page and scrolls to its end, in order, with the headers
 * that it sent. The live stream is left out, since it has no end.
 * @param {string} url
 * @param {string} cookie
 * @returns {Promise<Get[]>}
 */
export async function recordVisit(url, cookie = '') {
  const browser = await chromium.launch(launchOptions(process.env));
  try {
    const page = await browser.newPage({
      viewport: { width: 412, height: 823 },
      deviceScaleFactor: 1.75,
      isMobile: true,
    });
    const cookies = [...cookie.matchAll(/([^\s;=]+)=([^;]*)/g)];
    await page
      .context()
      .addCookies(cookies.map(([, name = '', value = '']) => ({ name, value, url: new URL(url).origin })));
    /** @type {import('@playwright/test').Request[]} */
    const requests = [];
    page.on('response', (response) => {
      if (response.status() === 200 && !response.url().endsWith('/live')) requests.push(response.request());
    });

    await page.goto(url);
    await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
    while (await page.evaluate('scrollBy(0, 400), scrollY + innerHeight < document.body.scrollHeight - 1'))
      await page.waitForTimeout(200);
    await page.waitForTimeout(2000);

    return await Promise.all(
      requests.map(async (request) => {
        const { pathname, search } = new URL(request.url());
        const sent = Object.entries(await request.allHeaders());
        const headers = sent.filter(([name]) => !['host', 'cookie'].includes(name));
        return { path: pathname + search, headers: Object.fromEntries(headers) };
      }),
    );
  } finally {
    await browser.close();
  }
}
