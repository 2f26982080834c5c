import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

/** @returns {string} */
export function machine() {
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
}

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>} Milliseconds.
 */
export async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

/** A Pawlight cookie that the response cache does not know bypasses it, and so shows what a page costs to make. */
export const uncached = 'pawlight.bench=1';

/**
 * @param {string} url
 * @returns {Promise<void>}
 */
export async function download(url, cookie = '') {
  const response = await fetch(url, { redirect: 'manual', headers: cookie ? { cookie } : {} });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}.`);
}

/**
 * Fetches a page over and over while `work` runs.
 * @param {string} page
 * @param {() => Promise<unknown>} work
 * @returns {Promise<{ took: number, pages: number[] }>} The pages' times are sorted.
 */
export async function whilePolling(page, work) {
  const done = new AbortController();
  const pages = [];
  const working = timed(work).finally(() => done.abort());
  // Its failure is reported below, once the polling has stopped.
  working.catch(() => undefined);
  while (!done.signal.aborted) {
    pages.push(await timed(() => download(page)));
    await sleep(20);
  }
  return { took: await working, pages: pages.sort((a, b) => a - b) };
}

/**
 * A process's resident memory in MB: now, and the most that it has ever held. Linux only.
 * @param {number} pid
 * @returns {{ now: number, peak: number }}
 */
export function memoryOf(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const read = (/** @type {string} */ name) =>
    Math.round(Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
  return { now: read('VmRSS'), peak: read('VmHWM') };
}

/**
 * @param {number[]} values
 * @param {number} rank From 1 to 100.
 * @returns {number}
 */
export function percentile(values, rank) {
  return Float64Array.from(values).sort()[Math.ceil((rank / 100) * values.length) - 1] ?? NaN;
}
