import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { download, machine, memoryOf, timed, whilePolling } from './support/measure.js';
import { publishMemorial } from './support/owner.js';
import { phonePhoto } from './support/phone-photo.js';
import { phoneVideo } from './support/phone-video.js';
import { withServer } from './support/server.js';
import { uploadAndShow, uploadVideo } from './support/upload.js';

const photoCount = 140;
const atOnce = 3;

/** @typedef {{ figure: string, measured: number, under?: number }} Figure */

const figures = [...(await manyPhotos()), ...(await largeVideo())];
console.log(machine());
console.table(figures);
if (figures.some(({ measured, under = Infinity }) => measured >= under)) process.exitCode = 1;

/** @returns {Promise<Figure[]>} */
async function manyPhotos() {
  const photos = [await phonePhoto(), await phonePhoto(), await phonePhoto()];
  return withServer(async (url, _settings, pid) => {
    const memorial = await publishMemorial(url);
    await download(memorial.page);
    let sent = 0;
    const send = async () => {
      // Bytes appended to a JPEG avoid duplicate detection without reducing the work.
      while (sent < photoCount)
        await uploadAndShow(
          memorial,
          Buffer.concat([photos[sent++ % photos.length] ?? Buffer.alloc(0), randomBytes(16)]),
        );
    };
    const { took, pages } = await whilePolling(memorial.page, async () => {
      await Promise.all(Array.from({ length: atOnce }, send));
      await download(`${memorial.page}/album`);
    });
    return [
      {
        figure: `${photoCount} photos stored and showing (s)`,
        measured: Math.round(took / 1000),
        under: 120,
      },
      {
        figure: 'Page meanwhile, 99th percentile (ms)',
        measured: pages[Math.ceil(pages.length * 0.99) - 1] ?? Infinity,
        under: 200,
      },
      { figure: 'Peak memory (MB)', measured: memoryOf(pid).peak, under: 800 },
    ];
  });
}

/** @returns {Promise<Figure[]>} */
async function largeVideo() {
  const folder = mkdtempSync(join(tmpdir(), 'pawlight-bench-'));
  try {
    const video = phoneVideo(folder);
    return await withServer(async (url, _settings, pid) => {
      const memorial = await publishMemorial(url);
      await download(memorial.page);
      const before = memoryOf(pid).now;
      const took = await timed(() => uploadVideo(memorial, video));
      return [
        {
          figure: `${Math.round(statSync(video).size / 1024 / 1024)} MB video stored (s)`,
          measured: Math.round(took / 1000),
        },
        { figure: 'Memory that it added (MB)', measured: memoryOf(pid).peak - before, under: 150 },
      ];
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
