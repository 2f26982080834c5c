import { setTimeout as sleep } from 'node:timers/promises';
import { furnishFilm } from '../support/film-page.js';
import { watchMediaJobs } from '../support/heavy-site.js';
import { download, percentile, timed, uncached } from '../support/measure.js';
import { peakTreeMemory } from '../support/process-tree.js';
import { withServer } from '../support/server.js';

/** @typedef {import('./figure').Figure} Figure */
/** @typedef {import('../support/upload.js').Memorial} Memorial */
/** @typedef {{ seconds: number, length: number, bytes: number, pages: number[], peak: number }} Made */

/** A server that is sold as 1 GB reports about 960 MB. */
const servers = { tall: 512, wide: 960 };

/** @returns {AsyncGenerator<Figure>} */
export async function* film() {
  for (const [format, memory] of Object.entries(servers)) {
    const { seconds, length, bytes, pages, peak } = await measure(format, memory);
    const name = `the ${format} film`;
    const isTall = format === 'tall';
    yield {
      what: `Making the video of ${name}, ${Math.round(length)} s with 8 photos and 2 clips`,
      measured: `${seconds.toFixed(1)} s`,
      target: isTall ? 'under 90 s' : 'none',
      met: !isTall || (seconds < 90 && length > 55),
    };
    yield {
      what: `The size of ${name}`,
      measured: `${(bytes / 1e6).toFixed(1)} MB`,
      target: isTall ? 'under 16 MB' : 'none',
      met: !isTall || bytes < 16e6,
    };
    yield {
      what: `Its page, never from the cache, while ${name} is made`,
      measured: `median ${percentile(pages, 50)} ms, slowest of ${pages.length} ${percentile(pages, 100)} ms`,
      target: 'under 200 ms',
      met: percentile(pages, 100) < 200,
    };
    yield {
      what: `Memory of all processes while ${name} is made, MEMORY_MB=${memory}`,
      measured: `${peak} MB`,
      target: `under ${memory} MB`,
      met: peak < memory,
    };
  }
}

/**
 * @param {string} format
 * @param {number} memory
 * @returns {Promise<Made>}
 */
function measure(format, memory) {
  return withServer(async (url, settings, _pid, restart) => {
    const memorial = await furnishFilm(url, format);
    await (
      await watchMediaJobs(settings)
    )();
    const { storyboard } = await (await fetch(`${memorial.page}/film/storyboard`)).json();
    // The clips were converted with more memory than the video is given.
    settings.MEMORY_MB = String(memory);
    const pid = await restart();
    await download(memorial.page, uncached);

    /** @type {number[]} */
    const pages = [];
    let [bytes, took] = [0, 0];
    const peak = await peakTreeMemory(pid, async () => {
      took = await timed(async () => (bytes = await makeVideo(memorial, format, pages)));
    });
    return { seconds: took / 1000, length: storyboard.duration, bytes, pages, peak };
  });
}

/**
 * Fetches the page five times a second meanwhile, and adds its times to `pages`.
 * @param {Memorial} memorial
 * @param {string} format
 * @param {number[]} pages
 * @returns {Promise<number>} The video's bytes.
 */
async function makeVideo({ cookie, page }, format, pages) {
  const headers = { cookie, accept: 'application/json' };
  const body = new URLSearchParams({ intent: 'make', format });
  let status = await (await fetch(`${page}/film/video`, { method: 'POST', body, headers })).json();
  while (typeof status.percent === 'number') {
    for (let count = 0; count < 5; count++) {
      pages.push(await timed(() => download(page, uncached)));
      await sleep(200);
    }
    status = await (await fetch(`${page}/film/video?format=${format}`, { headers })).json();
  }
  if (!status.ready) throw new Error(`The video was not made: ${JSON.stringify(status)}`);
  return status.ready.bytes;
}
