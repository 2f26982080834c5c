import { availableParallelism, cpus, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { publishMemorial } from './support/owner.js';
import { phonePhoto } from './support/phone-photo.js';
import { withServer } from './support/server.js';

const targetMs = 2000;
const uploads = 5;
const pollEveryMs = 20;

/** @type {Buffer[]} */
const photos = [];
while (photos.length < uploads) photos.push(await phonePhoto());

const rows = await withServer(async (url) => {
  const memorial = await publishMemorial(url);
  await download(memorial.page);
  const measured = [];
  // Back to back, so the first meets a cold server and the rest meet the last one's background sizes.
  for (const photo of photos) measured.push(await measure(memorial, photo));
  return measured;
});

const slowest = Math.max(...rows.map((row) => row['showing (ms)']));
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);
console.table(rows);
console.log(`Slowest upload: ${slowest} ms. Target: under ${targetMs} ms.`);
if (slowest >= targetMs) process.exitCode = 1;

/**
 * @param {{ cookie: string, page: string }} memorial
 * @param {Buffer} photo
 */
async function measure(memorial, photo) {
  const shown = new AbortController();
  const [showing, pages] = await Promise.all([
    timed(() => uploadAndShow(memorial, photo)).finally(() => shown.abort()),
    poll(memorial.page, shown.signal),
  ]);
  return {
    MB: Number((photo.length / 1024 / 1024).toFixed(1)),
    'showing (ms)': showing,
    'pages polled': pages.length,
    'slowest page (ms)': Math.max(...pages),
  };
}

/**
 * @param {{ cookie: string, page: string }} memorial
 * @param {Buffer} photo
 */
async function uploadAndShow({ cookie, page }, photo) {
  const body = new FormData();
  body.append('photos', new Blob([new Uint8Array(photo)]), 'IMG_0001.jpg');
  const response = await fetch(`${page}/upload`, {
    method: 'POST',
    body,
    headers: { cookie, accept: 'application/json' },
  });
  const reply = await response.json();
  const added = reply.results?.[0]?.photo;
  if (!added) throw new Error(`The photo was refused: ${JSON.stringify(reply)}`);
  await download(new URL(`${added.path}/960.webp`, page).href);
}

/**
 * @param {string} page
 * @param {AbortSignal} until
 */
async function poll(page, until) {
  const times = [];
  while (!until.aborted) {
    times.push(await timed(() => download(page)));
    await sleep(pollEveryMs);
  }
  return times;
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { redirect: 'manual' });
  await response.arrayBuffer();
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}.`);
}

/** @param {() => Promise<void>} work */
async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}
