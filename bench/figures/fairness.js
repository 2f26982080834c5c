import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { distinctCopy, withHdrVideo } from '../support/heavy-files.js';
import { budgets, watchMediaJobs } from '../support/heavy-site.js';
import { percentile, timed } from '../support/measure.js';
import { publishMemorial } from '../support/owner.js';
import { phonePhoto } from '../support/phone-photo.js';
import { sendPhotos } from '../support/send-photos.js';
import { withServer } from '../support/server.js';
import { uploadVideo } from '../support/upload.js';

/** @typedef {import('./figure').Figure} Figure */
/** @typedef {import('../support/upload.js').Memorial} Memorial */

const targetMs = 1500;

/** @returns {AsyncGenerator<Figure>} */
export async function* fairness() {
  const large = await phonePhoto();
  const small = await sharp(large).autoOrient().resize(1200).jpeg().toBuffer();

  yield* await measure('100 large photos at once', small, (memorial) => sendPhotos(memorial, large, 100));
  yield* await withHdrVideo((video) =>
    measure('a 4K HDR video', small, (memorial, jobsDone) => uploadVideo(memorial, video).then(jobsDone)),
  );
}

/**
 * One family uploads and rotates a small photo, with a short pause each time, for as long as another's `load` lasts.
 * @param {string} loadName
 * @param {Buffer} photo
 * @param {(memorial: Memorial, jobsDone: () => Promise<void>) => Promise<unknown>} load
 * @returns {Promise<Figure[]>}
 */
async function measure(loadName, photo, load) {
  const figures = [];
  for (const { name, settings: overrides } of budgets) {
    /** @type {Record<'Uploading' | 'Rotating', number[]>} */
    const times = { Uploading: [], Rotating: [] };
    await withServer(async (url, settings) => {
      const [busy, family] = [await publishMemorial(url), await publishMemorial(url)];
      const done = new AbortController();
      const loading = load(busy, await watchMediaJobs(settings)).finally(() => done.abort());
      // Its failure is reported below.
      loading.catch(() => undefined);
      do {
        let id = '';
        times.Uploading.push(await timed(async () => (id = await upload(family, distinctCopy(photo)))));
        times.Rotating.push(await timed(() => rotate(family, id)));
        await sleep(300);
      } while (!done.signal.aborted);
      await loading;
    }, overrides);

    for (const [action, each] of Object.entries(times)) {
      const slowest = percentile(each, 100);
      figures.push({
        what: `${action} a small photo while another family sends ${loadName}, ${name}`,
        measured: `median ${percentile(each, 50)} ms, slowest of ${each.length} ${slowest} ms`,
        target: `under ${targetMs} ms`,
        met: slowest < targetMs,
      });
    }
  }
  return figures;
}

/**
 * @param {Memorial} memorial
 * @param {Buffer} photo
 * @returns {Promise<string>} Its id.
 */
async function upload({ cookie, page }, photo) {
  const body = new FormData();
  body.append('photos', new Blob([new Uint8Array(photo)]), 'small.jpg');
  const reply = await post(`${page}/upload?album`, body, cookie);
  const id = reply.results?.[0]?.photo?.id;
  if (!id) throw new Error(`The photo was not added: ${JSON.stringify(reply)}`);
  return id;
}

/**
 * @param {Memorial} memorial
 * @param {string} item
 * @returns {Promise<void>}
 */
async function rotate({ cookie, page }, item) {
  const body = new URLSearchParams({ intent: 'rotate', item, rotation: '90' });
  const response = await fetch(`${page}/album`, {
    method: 'POST',
    body,
    headers: { cookie },
    redirect: 'manual',
  });
  await response.arrayBuffer();
  if (response.status !== 303) throw new Error(`Rotating was answered with ${response.status}.`);
}

/** @type {(url: string, body: FormData, cookie: string) => Promise<any>} */
const post = async (url, body, cookie) =>
  (await fetch(url, { method: 'POST', body, headers: { cookie, accept: 'application/json' } })).json();
