import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../../scripts/launch-options.js';
import { percentile } from '../support/measure.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

const runs = 3;
const leastScores = { performance: 99, accessibility: 100, 'best-practices': 100, seo: 100 };
const mostLcp = 1.6;
const mostScriptKb = 90;

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* phone() {
  const pages = await withServer(async (url, settings) => {
    const { page } = await publishReferencePage(url, settings);
    const visits = [
      { name: 'Reference page', address: page },
      { name: 'Reference page in Arabic', address: page, locale: 'ar' },
      { name: 'Landing page', address: `${url}/` },
      { name: 'Guide', address: `${url}/helping-kids-with-pet-loss` },
    ];
    const measured = [];
    for (const { name, address, locale = 'en' } of visits)
      measured.push({
        name,
        results: await audit(address, locale),
        scriptKb: await weighScripts(address, locale),
      });
    return measured;
  });

  for (const { name, results } of pages) {
    const lcp = auditValue(results, 'largest-contentful-paint') / 1000;
    yield {
      what: `LCP, ${name}`,
      measured: `${lcp.toFixed(2)} s`,
      target: `${mostLcp} s`,
      met: lcp <= mostLcp,
    };
  }
  for (const { name, results } of pages) {
    const scores = Object.entries(leastScores).map(([category, least]) => {
      const score = Math.round(100 * medianOf(results, ({ categories }) => categories[category]?.score));
      return { text: `${category} ${score}`, met: score >= least };
    });
    yield {
      what: `Scores, ${name}`,
      measured: scores.map(({ text }) => text).join(', '),
      target: Object.values(leastScores).join(', '),
      met: scores.every(({ met }) => met),
    };
  }
  for (const { name, scriptKb } of pages) yield weight(`Script, ${name}`, scriptKb, mostScriptKb);

  const reference = pages[0]?.results ?? [];
  const cls = auditValue(reference, 'cumulative-layout-shift');
  yield { what: 'CLS, Reference page', measured: cls.toFixed(3), target: 'under 0.02', met: cls < 0.02 };
  yield weight('Everything, Reference page', auditValue(reference, 'total-byte-weight') / 1000, 450);
}

/**
 * @param {string} what
 * @param {number} kb
 * @param {number} most
 * @returns {import('./figure').Figure}
 */
function weight(what, kb, most) {
  return { what, measured: `${kb.toFixed(1)} KB`, target: `${most} KB`, met: kb <= most };
}

/**
 * All the script that a phone fetches, with headers, until it has lit the page's candle, if there is one.
 * @param {string} url
 * @param {string} locale
 * @returns {Promise<number>} KB
 */
async function weighScripts(url, locale) {
  const browser = await chromium.launch(launchOptions(process.env));
  try {
    const page = await browser.newPage({ viewport: { width: 412, height: 823 }, isMobile: true, locale });
    /** @type {import('@playwright/test').Request[]} */
    const scripts = [];
    page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request));
    await page.goto(url);
    await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
    for (const candle of await page.locator('#offerings button[value=candle]').all()) {
      await candle.click();
      await page.locator('#offerings input[name=name]').waitFor();
    }
    const sizes = await Promise.all(scripts.map((script) => script.sizes()));
    return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0) / 1000;
  } finally {
    await browser.close();
  }
}

/**
 * Lighthouse's own phone preset, in a new browser for each run.
 * @param {string} url
 * @param {string} locale
 */
async function audit(url, locale) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    const port = await freePort();
    const browser = await chromium.launch(launchOptions(process.env, [`--remote-debugging-port=${port}`]));
    const extraHeaders = { 'Accept-Language': locale };
    const report = await lighthouse(url, { port, extraHeaders, logLevel: 'error' }).finally(() =>
      browser.close(),
    );
    if (!report || report.lhr.runtimeError) throw new Error(`Lighthouse could not load ${url}.`);
    results.push(report.lhr);
  }
  return results;
}

/**
 * @param {import('lighthouse').Result[]} results
 * @param {(result: import('lighthouse').Result) => number | null | undefined} read
 */
function medianOf(results, read) {
  return percentile(
    results.map((result) => read(result) ?? NaN),
    50,
  );
}

/**
 * @param {import('lighthouse').Result[]} results
 * @param {string} name
 */
function auditValue(results, name) {
  return medianOf(results, ({ audits }) => audits[name]?.numericValue);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
