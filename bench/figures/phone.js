import { once } from 'node:events';
import { createServer } from 'node:net';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../../scripts/launch-options.js';
import { percentile } from '../support/measure.js';
import { publishReferencePage } from '../support/reference-page.js';
import { withServer } from '../support/server.js';

const runs = 3;
const leastScores = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };

/** @returns {AsyncGenerator<import('./figure').Figure>} */
export async function* phone() {
  const { landing, guide, reference } = await withServer(async (url, settings) => {
    const { page } = await publishReferencePage(url, settings);
    return {
      landing: await audit(`${url}/`),
      guide: await audit(`${url}/helping-kids-with-pet-loss`),
      reference: await audit(page),
    };
  });

  for (const [what, results] of Object.entries({
    'Landing page': landing,
    Guide: guide,
    'Reference page': reference,
  })) {
    const scores = Object.entries(leastScores).map(([name, least]) => {
      const score = Math.round(100 * medianOf(results, ({ categories }) => categories[name]?.score));
      return { text: `${name} ${score}`, met: score >= least };
    });
    const measured = scores.map(({ text }) => text).join(', ');
    yield {
      what,
      measured,
      target: Object.values(leastScores).join(', '),
      met: scores.every(({ met }) => met),
    };
  }

  const value = (/** @type {string} */ name) =>
    medianOf(reference, ({ audits }) => audits[name]?.numericValue);
  const [lcp, cls] = [value('largest-contentful-paint') / 1000, value('cumulative-layout-shift')];
  yield { what: 'Its LCP', measured: `${lcp.toFixed(2)} s`, target: '2.2 s', met: lcp <= 2.2 };
  yield { what: 'Its CLS', measured: cls.toFixed(3), target: 'under 0.02', met: cls < 0.02 };
  for (const [kind, most] of Object.entries({ script: 130, total: 450 })) {
    const kb = medianOf(reference, (result) => transferred(result, kind)) / 1000;
    yield {
      what: `Its ${kind} transfer`,
      measured: `${kb.toFixed(1)} KB`,
      target: `${most} KB`,
      met: kb <= most,
    };
  }
}

/**
 * Lighthouse's own phone preset, in a new browser for each run.
 * @param {string} url
 */
async function audit(url) {
  const results = [];
  for (let run = 0; run < runs; run++) {
    const port = await freePort();
    const browser = await chromium.launch(launchOptions(process.env, [`--remote-debugging-port=${port}`]));
    const report = await lighthouse(url, { port, logLevel: 'error' }).finally(() => browser.close());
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
 * @param {import('lighthouse').Result} result
 * @param {string} kind
 */
function transferred({ audits }, kind) {
  const details = audits['resource-summary']?.details;
  const row =
    details?.type === 'table' ? details.items.find(({ resourceType }) => resourceType === kind) : undefined;
  return Number(row?.transferSize);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
