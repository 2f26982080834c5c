import { setTimeout as sleep } from 'node:timers/promises';
import { distinctCopy, largeHeic, withHdrVideo } from '../support/heavy-files.js';
import { budgets, watchMediaJobs } from '../support/heavy-site.js';
import { download } from '../support/measure.js';
import { publishMemorial } from '../support/owner.js';
import { phonePhoto } from '../support/phone-photo.js';
import { peakTreeMemory, treeMemory } from '../support/process-tree.js';
import { withServer } from '../support/server.js';
import { uploadAndShow, uploadVideo } from '../support/upload.js';

/** @typedef {import('./figure').Figure} Figure */

/**
 * Every figure is for the server and all its child processes.
 * @returns {AsyncGenerator<Figure>}
 */
export async function* memory() {
  yield* threeHeics();
  yield* await withHdrVideo(async (video) => {
    const figures = [];
    for (const { name, settings } of budgets) {
      const peak = await peakWhile(settings, async (url) => uploadVideo(await publishMemorial(url), video));
      figures.push(figure(`Peak memory while 4K HDR video is uploaded and converted, ${name}`, peak, 900));
    }
    return figures;
  });
  for (const { name, settings } of budgets)
    yield figure(
      `Memory a minute after 12 photos and 60 share cards, ${name}`,
      await afterAMinute(settings),
      300,
    );
}

/** @returns {AsyncGenerator<Figure>} */
async function* threeHeics() {
  const what = 'Peak memory for three 48-megapixel HEICs at once, to their last renditions';
  const heic = largeHeic();
  if (!heic) {
    yield {
      what,
      measured: 'not measured: set LARGE_HEIC to such a file',
      target: 'under 900 MB',
      met: false,
    };
    return;
  }
  for (const { name, settings } of budgets) {
    const peak = await peakWhile(settings, async (url) => {
      // One memorial's photos would take turns, and need less.
      const memorials = await Promise.all([1, 2, 3].map(() => publishMemorial(url)));
      await Promise.all(memorials.map((memorial) => uploadAndShow(memorial, distinctCopy(heic))));
    });
    yield figure(`${what}, ${name}`, peak, 900);
  }
}

/**
 * @param {Record<string, string>} overrides
 * @param {(url: string) => Promise<void>} upload
 * @returns {Promise<number>}
 */
function peakWhile(overrides, upload) {
  return withServer(async (url, settings, pid) => {
    const jobsDone = await watchMediaJobs(settings);
    return peakTreeMemory(pid, () => upload(url).then(jobsDone));
  }, overrides);
}

/**
 * @param {Record<string, string>} overrides
 * @returns {Promise<number>}
 */
async function afterAMinute(overrides) {
  const photo = await phonePhoto();
  return withServer(async (url, _settings, pid) => {
    const memorials = [];
    for (let count = 0; count < 12; count++)
      memorials.push(await publishMemorial(url, { privacy: 'public' }));
    await Promise.all(memorials.map((memorial) => uploadAndShow(memorial, distinctCopy(photo))));
    for (let count = 12; count < 60; count++)
      memorials.push(await publishMemorial(url, { privacy: 'public', petName: `Bella ${count}` }));
    await Promise.all(memorials.map(({ page }) => download(`${page}/share-card.jpg`)));
    await sleep(60_000);
    return treeMemory(pid);
  }, overrides);
}

/**
 * @param {string} what
 * @param {number} megabytes
 * @param {number} limit
 * @returns {Figure}
 */
function figure(what, megabytes, limit) {
  return { what, measured: `${megabytes} MB`, target: `under ${limit} MB`, met: megabytes < limit };
}
