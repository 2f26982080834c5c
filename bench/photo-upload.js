import { download, machine, whilePolling } from './support/measure.js';
import { publishMemorial } from './support/owner.js';
import { phonePhoto } from './support/phone-photo.js';
import { withServer } from './support/server.js';
import { uploadAndShow } from './support/upload.js';

const targetMs = 2000;
const uploads = 5;

/** @type {Buffer[]} */
const photos = [];
while (photos.length < uploads) photos.push(await phonePhoto());

const rows = await withServer(async (url) => {
  const memorial = await publishMemorial(url);
  await download(memorial.page);
  const measured = [];
  // Uploads run back to back: the first hits a cold server, and each later one competes with the background
  // resizing of the one before.
  for (const photo of photos) {
    const { took, pages } = await whilePolling(memorial.page, () => uploadAndShow(memorial, photo));
    measured.push({
      MB: Number((photo.length / 1024 / 1024).toFixed(1)),
      'showing (ms)': took,
      'slowest page (ms)': pages.at(-1),
    });
  }
  return measured;
});

const slowest = Math.max(...rows.map((row) => row['showing (ms)']));
console.log(machine());
console.table(rows);
console.log(`Slowest upload: ${slowest} ms. Target: under ${targetMs} ms.`);
if (slowest >= targetMs) process.exitCode = 1;
