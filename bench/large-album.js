import { importSource } from './support/import-source.js';
import { download, machine, uncached } from './support/measure.js';
import { publishMemorial } from './support/owner.js';
import { withServer } from './support/server.js';

const rounds = 100;

/** @type {{ jpegPhoto(options: object): Promise<Buffer> }} */
const { jpegPhoto } = await importSource('tests/support/photos.ts');

const rows = await withServer(async (url) => {
  const memorials = [await memorialWith(url, 10), await memorialWith(url, 1000)];
  for (let round = 0; round < rounds; round++) {
    for (const { page, times } of memorials) {
      const start = performance.now();
      await download(page, uncached);
      times.push(performance.now() - start);
    }
  }
  return memorials.map(({ photos, times }) => ({
    photos,
    'median (ms)': times.sort((a, b) => a - b)[rounds / 2]?.toFixed(1),
  }));
});
console.log(machine());
console.table(rows);

/**
 * Tiny photos, dated over twelve years, so that the timeline has to choose among them.
 * @param {string} url
 * @param {number} photos
 * @returns {Promise<{ page: string, photos: number, times: number[] }>}
 */
async function memorialWith(url, photos) {
  const { cookie, page } = await publishMemorial(url);
  for (let sent = 0; sent < photos; sent += 10) {
    const body = new FormData();
    for (let number = sent; number < sent + 10; number++) {
      const takenOn = new Date(Date.UTC(2012, 0, 1 + (number * 4380) / photos)).toISOString().slice(0, 19);
      body.append(
        'photos',
        new Blob([new Uint8Array(await jpegPhoto({ width: 40, height: 30, takenOn }))]),
        'photo.jpg',
      );
    }
    const response = await fetch(`${page}/upload?album`, {
      method: 'POST',
      body,
      headers: { cookie, accept: 'application/json' },
    });
    /** @type {{ results: { duplicate?: boolean }[] }} */
    const { results } = await response.json();
    if (!results.every(({ duplicate }) => duplicate === false)) throw new Error('A photo was not added.');
  }
  return { page, photos, times: [] };
}
