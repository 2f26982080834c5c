import { createWriteStream, mkdtempSync, openAsBlob, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { download, machine, memoryOf, timed } from './support/measure.js';
import { publishMemorial } from './support/owner.js';
import { phoneVideo } from './support/phone-video.js';
import { withServer } from './support/server.js';
import { uploadVideo } from './support/upload.js';

const videos = 4;
const targetMb = 200;
// Conversions run in a process of their own, and would only compete for the cores.
const settings = { FFMPEG_PATH: 'off' };

const folder = mkdtempSync(join(tmpdir(), 'pawlight-bench-'));
const zip = join(folder, 'copy.zip');
try {
  const rows = {
    export: await withServer(measureExport, settings),
    import: await withServer(measureImport, settings),
  };
  console.log(machine());
  console.log(
    `The zip is ${Math.round(statSync(zip).size / 1024 / 1024)} MB. Target: under ${targetMb} MB of extra memory.`,
  );
  console.table(rows);
  if (Object.values(rows).some(({ extraMb }) => extraMb >= targetMb)) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}

/** @typedef {(url: string, settings: unknown, pid: number) => Promise<{ seconds: number, extraMb: number }>} Measure */

/** @type {Measure} */
async function measureExport(url, _settings, pid) {
  const memorial = await publishMemorial(url);
  await download(memorial.page);
  // Measured before the uploads, so that memory which they leave allocated cannot hide what the export uses.
  const idle = memoryOf(pid).now;
  for (let count = 0; count < videos; count++) await uploadVideo(memorial, phoneVideo(folder));
  // Resets the process's peak memory figure.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');

  const took = await timed(async () => {
    const response = await fetch(`${memorial.page}/copy`, {
      headers: { cookie: memorial.cookie },
      redirect: 'manual',
    });
    if (response.status !== 200) throw new Error(`The download answered ${response.status}.`);
    await response.body?.pipeTo(/** @type {WritableStream} */ (Writable.toWeb(createWriteStream(zip))));
  });
  return { seconds: Math.round(took / 1000), extraMb: memoryOf(pid).peak - idle };
}

/** @type {Measure} */
async function measureImport(url, _settings, pid) {
  const { cookie, page } = await publishMemorial(url);
  await download(page);
  const idle = memoryOf(pid).now;
  const body = new FormData();
  body.append('copy', await openAsBlob(zip), 'copy.zip');

  const took = await timed(async () => {
    const response = await fetch(`${url}/dashboard/import/upload`, {
      method: 'POST',
      body,
      headers: { cookie },
      redirect: 'error',
    });
    if (response.status !== 200) throw new Error(`The import answered ${await response.text()}`);
  });
  return { seconds: Math.round(took / 1000), extraMb: memoryOf(pid).peak - idle };
}
