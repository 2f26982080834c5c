import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, openAsBlob, statSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { importSource } from '../support/import-source.js';
import { download, memoryOf, whilePolling } from '../support/measure.js';
import { publishMemorial } from '../support/owner.js';
import { withServer } from '../support/server.js';
import { uploadAndShow } from '../support/upload.js';

/** @typedef {import('./figure').Figure} Figure */
/** @typedef {import('../support/seed-account').Writings} Writings */
/** @typedef {{ name: string, memorials: number, photos: number, writings: Writings }} Account */

/** @type {Account[]} */
const accounts = [
  {
    name: 'an account of 500 memorials, each with a story, 30 memories and 10 names, and 300 photos in all',
    memorials: 500,
    photos: 300,
    writings: { memories: 30, characters: 400, dedications: 10 },
  },
  {
    name: 'a memorial with 10,000 memories of 2,000 characters and 100,000 names',
    memorials: 1,
    photos: 3,
    writings: { memories: 10_000, characters: 2000, dedications: 100_000 },
  },
];

const words = {
  petType: 'Dog',
  birthDate: '2010-05-04',
  passingDate: '2024-01-05',
  tribute: 'You waited at the door every evening, whatever the weather. '.repeat(12),
  'answer.sleep': 'Across the doorway, so that no one could leave without her',
};
const life = {
  story: 'We went only to look, and came home with her asleep in a coat pocket. '.repeat(60),
  'favorite.toy': 'A gray tennis ball',
  milestoneDate: 'June 2012',
  milestoneTitle: 'First swim in the lake',
};

/** @returns {AsyncGenerator<Figure>} */
export async function* accountExport() {
  for (const account of accounts) yield* await withServer(roundTripOf(account));
}

/**
 * @param {Account} account
 * @returns {(url: string, settings: Record<string, string>, pid: number, restart: () => Promise<number>) => Promise<Figure[]>}
 */
function roundTripOf(account) {
  return async (url, settings, _pid, restart) => {
    const cookie = await fill(url, settings, account);
    const other = await publishMemorial(url);
    const zip = join(settings.DATA_DIR ?? '', 'copy.zip');

    const exported = await measure(await restart(), other.page, async () => {
      const response = await fetch(`${url}/account/copy`, { headers: { cookie }, redirect: 'error' });
      if (response.status !== 200) throw new Error(`The download answered ${response.status}.`);
      await response.body?.pipeTo(/** @type {WritableStream} */ (Writable.toWeb(createWriteStream(zip))));
    });
    const imported = await measure(await restart(), other.page, async () => {
      const reply = await importZip(url, other.cookie, zip);
      if (reply.ids?.length !== account.memorials)
        throw new Error(`The import answered ${JSON.stringify(reply)}`);
    });

    return [
      {
        what: `Memory added by exporting ${account.name}`,
        measured: `${exported.addedMb} MB; ${Math.round(statSync(zip).size / 2 ** 20)} MB of zip ${exported.pace}`,
        target: 'under 100 MB',
        met: exported.addedMb < 100,
      },
      {
        what: 'Peak memory while that zip is imported',
        measured: `${imported.peakMb} MB; ${imported.pace}`,
        target: 'under 900 MB, and no page over 1000 ms',
        met: imported.peakMb < 900 && imported.slowestMs <= 1000,
      },
    ];
  };
}

/**
 * Not with `fetch`, which gives up on an answer after five minutes.
 * @param {string} url
 * @param {string} cookie
 * @param {string} zip
 * @returns {Promise<{ ids?: string[] }>}
 */
async function importZip(url, cookie, zip) {
  const form = new FormData();
  form.append('copy', await openAsBlob(zip), 'copy.zip');
  const encoded = new Response(form);
  const headers = { cookie, 'content-type': encoded.headers.get('content-type') ?? '' };
  const sending = request(`${url}/dashboard/import/upload`, { method: 'POST', headers });
  Readable.from(encoded.body ?? []).pipe(sending);
  const [response] = await once(sending, 'response');
  return /** @type {Promise<{ ids?: string[] }>} */ (json(response));
}

/**
 * The process is new, so that memory left over from earlier work cannot hide what this uses.
 * @param {number} pid
 * @param {string} page Fetched over and over meanwhile.
 * @param {() => Promise<void>} work
 */
async function measure(pid, page, work) {
  await download(page);
  await sleep(2000);
  const before = memoryOf(pid).now;
  // Resets the process's peak memory figure.
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
  const { took, pages } = await whilePolling(page, work);
  const { peak } = memoryOf(pid);
  const slowestMs = pages.at(-1) ?? NaN;
  const pace = `in ${Math.round(took / 1000)} s, slowest page meanwhile ${slowestMs} ms`;
  return { peakMb: peak, addedMb: peak - before, slowestMs, pace };
}

/**
 * @param {string} url
 * @param {Record<string, string>} settings
 * @param {Account} account
 * @returns {Promise<string>} The owner's cookie.
 */
async function fill(url, settings, { memorials, photos, writings }) {
  const { cookie, page: first } = await publishMemorial(url, words);
  /** @type {(address: string, fields: Record<string, string>) => Promise<void>} */
  const post = async (address, fields) => {
    const body = new URLSearchParams(fields);
    const { status } = await fetch(address, {
      method: 'POST',
      body,
      headers: { cookie },
      redirect: 'manual',
    });
    if (status !== 302) throw new Error(`${address} answered ${status}.`);
  };

  const ids = [first.slice(first.lastIndexOf('/') + 1)];
  while (ids.length < memorials) {
    const draft = randomUUID();
    const petName = `Bella ${ids.push(draft)}`;
    await post(`${url}/create`, { ...words, intent: 'publish', draft, saveId: draft, step: '5', petName });
  }
  for (const id of ids) await post(`${url}/memorial/${id}/edit`, { ...life, base: '{}' });

  const noise = /** @type {const} */ ({ type: 'gaussian', mean: 128, sigma: 12 });
  const photo = await sharp({ create: { width: 1000, height: 750, channels: 3, background: 'gray', noise } })
    .jpeg({ quality: 90 })
    .toBuffer();
  // Three to a memorial. The bytes after a JPEG's end make each a different file.
  for (let count = 0; count < photos; count++) {
    const page = `${url}/memorial/${ids[Math.floor(count / 3)]}`;
    await uploadAndShow({ cookie, page }, Buffer.concat([photo, Buffer.from(String(count))]));
  }

  /** @type {typeof import('../support/seed')} */
  const { waitForSizes } = await importSource('bench/support/seed.ts');
  await waitForSizes(settings);
  /** @type {typeof import('../support/seed-account')} */
  const { seedWritings } = await importSource('bench/support/seed-account.ts');
  await seedWritings(settings, ids, writings);
  return cookie;
}
