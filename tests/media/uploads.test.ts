import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import {
  addPhoto,
  filesForm,
  filesOnDisk,
  noticeFor,
  publish,
  rowsOf,
  saveDraft,
  scripted,
  upload,
} from '../support/memorials';
import { halfOf, jpegPhoto, oversizedPng, svgFile } from '../support/photos';
import { startSite } from '../support/start-site';
import { renditionsOf } from './renditions-of';

const fiftyMegabytes = 50 * 1024 * 1024;

async function withMemorial(make = publish) {
  const site = await startSite();
  const owner = await site.visitor().register();
  return { site, owner, memorial: await make(owner) };
}

/** Sends the first half of an upload, and resolves once the server is writing it. */
async function beginUpload(site, owner, { path }) {
  const encoded = new Response(
    filesForm({ 'slow.jpg': await jpegPhoto({ noisy: true, width: 600, height: 400 }) }),
  );
  const body = Buffer.from(await encoded.arrayBuffer());
  const cookie = [...owner.cookies].map((pair) => pair.join('=')).join('; ');
  const headers = {
    ...scripted,
    cookie,
    'content-type': encoded.headers.get('content-type'),
    'content-length': body.length,
  };
  const sending = request(`${site.url}${path}/upload`, { method: 'POST', headers });
  const answer = new Promise((resolve) =>
    sending.on('response', (response) => resolve(json(response))).on('error', resolve),
  );
  sending.write(halfOf(body));
  await expect.poll(() => filesOnDisk(site), { timeout: 30_000 }).toHaveLength(1);
  return {
    answer,
    hangUp: () => sending.destroy(),
    finish: () => sending.end(body.subarray(body.length >> 1)),
  };
}

test('the original is kept byte for byte, for the owner alone', async () => {
  const { site, owner, memorial } = await withMemorial();
  const original = await jpegPhoto({ gps: true });
  const photo = await addPhoto(owner, memorial, original);
  expect((await owner.get(`${photo.path}/original`)).bytes.equals(original)).toBe(true);
  for (const other of [site.visitor(), await site.visitor().register()])
    expect((await other.get(`${photo.path}/original`)).status).toBe(404);
});

test('every offered width answers without EXIF, before and after the other sizes are made', async () => {
  const { site, owner, memorial } = await withMemorial();
  await site.worker.stop();
  const photo = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ width: 1600, height: 2400, orientation: 6, gps: true }),
  );
  expect(await rowsOf(site, 'files')).toHaveLength(2);
  const early = await renditionsOf(site, memorial, photo);
  // A worker has no way to resume, since a server never needs one.
  site.worker.stopped = false;
  await site.worker.drain();
  const late = await renditionsOf(site, memorial, photo);

  expect(early.map(({ width }) => width)).toEqual(Array(6).fill(960));
  expect(late.map(({ width }) => width)).toEqual([160, 320, 480, 640, 960, 1600]);
  for (const { format, exif, xmp, width, height } of [...early, ...late]) {
    expect([format, exif, xmp]).toEqual(['webp', undefined, undefined]);
    expect(height / width).toBeCloseTo(1.5);
  }
});

test('each bad file in a batch gets a message that names it, and the good one is kept', async () => {
  const { site, owner, memorial } = await withMemorial();
  const results = await upload(owner, memorial, {
    'drawing.svg': svgFile(),
    'notes.jpg': Buffer.from('Not a picture.'),
    'empty.jpg': Buffer.alloc(0),
    'half.jpg': halfOf(await jpegPhoto({ noisy: true, width: 300, height: 200 })),
    'vast.png': await oversizedPng(),
    'good.jpg': await jpegPhoto(),
  });
  expect(results.map(({ refusal }) => refusal?.description)).toEqual([
    'drawing.svg is not an image file.',
    'notes.jpg is not an image file.',
    'empty.jpg is not an image file.',
    expect.stringContaining('half.jpg is incomplete or damaged'),
    expect.stringContaining('vast.png is larger than 60 megapixels'),
    undefined,
  ]);
  expect(await rowsOf(site, 'media')).toMatchObject([{ filename: 'good.jpg' }]);
});

test('a file of 50 MB is kept, and one a byte larger is refused by name', async () => {
  const { site, owner, memorial } = await withMemorial();
  const jpeg = await jpegPhoto();
  const [over] = await upload(owner, memorial, { 'over.jpg': Buffer.concat([jpeg], fiftyMegabytes + 1) });
  expect(over.refusal.description).toBe('over.jpg exceeds the 50MB size limit.');
  expect(await filesOnDisk(site)).toEqual([]);
  await addPhoto(owner, memorial, Buffer.concat([jpeg], fiftyMegabytes));
});

test('a draft takes ten photos, even when eleven come at once, and more after publishing', async () => {
  const { site, owner, memorial } = await withMemorial(saveDraft);
  const jpegs = await Promise.all(
    Array.from({ length: 12 }, (_, at) => jpegPhoto({ width: 40 + at, height: 30 })),
  );
  const results = await Promise.all(
    jpegs.slice(1).map((jpeg) => upload(owner, memorial, { 'photo.jpg': jpeg })),
  );
  expect(results.flat().flatMap(({ refusal }) => refusal ?? [])).toEqual([
    { title: 'Too many photos', description: 'You can only upload up to 10 photos.', code: 'too-many' },
  ]);
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength(20);

  await publish(owner, { draft: memorial.id, after: memorial.saveId });
  await addPhoto(owner, memorial, jpegs[0]);
  expect(await rowsOf(site, 'media')).toHaveLength(11);
});

test('the same photo sent twice at once is kept once', async () => {
  const { site, owner, memorial } = await withMemorial();
  const jpeg = await jpegPhoto({ width: 40, height: 30 });
  const [first, second] = await Promise.all([
    addPhoto(owner, memorial, jpeg),
    addPhoto(owner, memorial, jpeg),
  ]);
  expect(second).toEqual(first);
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength(2);
});

test('an upload that is cut off midway leaves no file or row', async () => {
  const { site, owner, memorial } = await withMemorial();
  (await beginUpload(site, owner, memorial)).hangUp();
  await expect.poll(() => filesOnDisk(site), { timeout: 30_000 }).toEqual([]);
  expect([await rowsOf(site, 'media'), await rowsOf(site, 'files')]).toEqual([[], []]);
});

test('an upload to a draft that is discarded meanwhile leaves no file', async () => {
  const { site, owner, memorial } = await withMemorial(saveDraft);
  const slow = await beginUpload(site, owner, memorial);
  await owner.post('/create', { intent: 'reset', draft: memorial.id });
  slow.finish();
  expect((await slow.answer).results[0].refusal.description).toContain('slow.jpg was not added');
  await site.worker.drain();
  expect(await filesOnDisk(site)).toEqual([]);
});

const part = '--b\r\nContent-Disposition: form-data; name="photos"; filename="a.jpg"\r\n\r\n';

test.each([
  ['is not a form', 'text/plain', 'hello'],
  ['has no boundary', 'multipart/form-data; noboundary=b', 'hello'],
  ['has no parts', 'multipart/form-data; boundary=b', 'hello'],
  ['ends in a file', 'multipart/form-data; boundary=b', `${part}half`],
  ['ends in a header', 'multipart/form-data; boundary=b', part.slice(0, 30)],
  ['has eleven files', 'multipart/form-data; boundary=b', `${`${part}x\r\n`.repeat(11)}--b--\r\n`],
])('an upload that %s gets a message', async (_fault, type, body) => {
  const { site, owner, memorial } = await withMemorial();
  const headers = { ...scripted, 'content-type': type };
  const answer = await owner.request(`${memorial.path}/upload`, {
    method: 'POST',
    headers,
    body,
    signal: AbortSignal.timeout(20_000),
  });
  expect([answer.status, answer.json()]).toEqual([400, { message: expect.any(String) }]);
  expect(await filesOnDisk(site)).toEqual([]);
});

test('a file is not given as router data, which would hold a whole video in memory', async () => {
  const site = await startSite();
  const owner = await site.visitor().register();
  const photo = await addPhoto(owner, await publish(owner), await jpegPhoto());
  expect((await site.visitor().get(`${photo.path}/640.webp.data`)).status).toBe(406);
});

test('removing a photo removes its files and no others', async () => {
  const { site, owner, memorial } = await withMemorial();
  await addPhoto(owner, memorial, await jpegPhoto());
  await site.worker.drain();
  const kept = await filesOnDisk(site);
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 1500 }));

  await owner.post(`${memorial.path}/photos`, { intent: 'remove', photo: photo.id });
  expect((await owner.get(`${photo.path}/960.webp`)).status).toBe(404);
  await site.worker.drain();
  expect((await filesOnDisk(site)).sort()).toEqual(kept.sort());
});

test('discarding a draft removes its words and its files', async () => {
  const { site, owner, memorial } = await withMemorial(saveDraft);
  await addPhoto(owner, memorial, await jpegPhoto());
  await site.worker.drain();
  expect(await filesOnDisk(site)).toHaveLength(5);

  await owner.post('/create', { intent: 'reset', draft: memorial.id });
  await site.worker.drain();
  expect(await filesOnDisk(site)).toEqual([]);
  for (const table of ['memorials', 'drafts', 'media', 'files'])
    expect(await rowsOf(site, table)).toEqual([]);
});

test.each([
  ['fin de journée.jpg', 'findejournee.jpg'],
  ['ポチ.jpg', 'photo.jpg'],
  ['../../up.jpg', 'up.jpg'],
])('a file named %s is downloaded as %s, and named as sent in a message', async (name, stored) => {
  const { owner, memorial } = await withMemorial();
  const photo = await addPhoto(owner, memorial, await jpegPhoto(), name);
  const { headers } = await owner.get(`${photo.path}/original`);
  expect(headers.get('content-disposition')).toBe(`attachment; filename="${stored}"`);
  const [{ refusal }] = await upload(owner, memorial, { [name]: svgFile() });
  expect(refusal.description).toBe(`${name.split('/').at(-1)} is not an image file.`);
});

test('without scripts, a refused upload returns to the form with a notice', async () => {
  const { owner, memorial } = await withMemorial();
  const answer = await owner.post(`${memorial.path}/upload`, filesForm({ 'drawing.svg': svgFile() }));
  expect([answer.location, noticeFor(owner)]).toEqual([`${memorial.path}/edit`, 'Invalid file type']);
});
