import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  addPhoto,
  filesForm,
  filesOnDisk,
  publish,
  rowsOf,
  saveDraft,
  scripted,
} from '../../support/memorials';
import { jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';

const megabyte = 1024 * 1024;
const tus = { 'tus-resumable': '1.0.0', 'content-type': 'application/offset+octet-stream' };

async function setUp(settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  const memorial = await publish(owner);
  const begin = async (name, bytes, who = owner, { path } = memorial) =>
    (await who.post(`${path}/uploads`, { name, bytes: String(bytes) })).json();
  const patch = (url, offset, body) =>
    owner.request(url, { method: 'PATCH', body, headers: { ...tus, 'upload-offset': String(offset) } });
  const offsetOf = async (url) =>
    Number((await owner.request(url, { method: 'HEAD', headers: tus })).headers.get('upload-offset'));
  const add = async (files, to = memorial) =>
    (await owner.post(`${to.path}/upload?album`, filesForm(files), scripted)).json().results;
  async function partials() {
    await site.worker.drain();
    const sizes = [];
    for await (const { bytes } of site.platform.uploadParts.list()) sizes.push(bytes);
    return sizes;
  }
  return { site, owner, memorial, begin, patch, offsetOf, add, partials };
}

test('an upload whose connection drops resumes from what arrived, and finishing twice adds it once', async () => {
  const { site, owner, begin, patch, offsetOf, partials } = await setUp();
  const photo = await jpegPhoto({ width: 2000, height: 1500, noisy: true });
  const { url } = await begin('large.jpg', photo.length);

  const cookie = [...owner.cookies].map((pair) => pair.join('=')).join('; ');
  const dropped = request(site.url + url, {
    method: 'PATCH',
    headers: { ...tus, cookie, 'upload-offset': 0, 'content-length': photo.length },
  });
  dropped.on('error', () => undefined).write(photo.subarray(0, 500_000));
  const scratch = join(site.settings.DATA_DIR, 'scratch');
  const arrived = () =>
    readdirSync(scratch)
      .filter((name) => !name.endsWith('.lock'))
      .map((name) => statSync(join(scratch, name)).size);
  await expect.poll(arrived, { timeout: 30_000 }).toEqual([500_000]);
  dropped.destroy();

  expect((await owner.post(url)).status).toBe(409);
  await expect.poll(() => offsetOf(url), { timeout: 30_000 }).toBe(500_000);
  expect((await patch(url, 500_000, photo.subarray(500_000))).status).toBe(204);
  const finished = (await owner.post(url)).json();
  expect(await offsetOf(url)).toBe(photo.length);
  expect((await owner.post(url)).json()).toEqual(finished);

  expect((await owner.get(`${finished.photo.path}/original`)).bytes.equals(photo)).toBe(true);
  expect(await rowsOf(site, 'media')).toHaveLength(1);
  expect(await partials()).toEqual([]);
});

test('a file past its limit is refused before any of it is sent, and no more than was declared is taken', async () => {
  const { begin, patch } = await setUp();
  for (const [name, bytes, limit] of [
    ['huge.jpg', 50 * megabyte + 1, '50MB'],
    ['song.mp3', 100 * megabyte + 1, '100MB'],
    ['walk.mov', 1024 * megabyte + 1, '1GB'],
  ]) {
    expect((await begin(name, bytes)).refusal.description).toBe(`${name} exceeds the ${limit} size limit.`);
  }
  const { url } = await begin('small.mov', 10);
  expect((await patch(url, 0, Buffer.alloc(11))).status).toBe(413);
});

test('the allowance covers all of an account, holds against uploads at once, and is freed by a removal', async () => {
  const { site, owner, memorial, begin, add } = await setUp({ ACCOUNT_STORAGE_MB: '1' });
  const second = await publish(owner);
  const photos = await Promise.all(
    [0, 1].map((extra) => jpegPhoto({ width: 1100 + extra, height: 900, noisy: true })),
  );
  expect(photos.map(({ length }) => length > megabyte / 2 && length < megabyte)).toEqual([true, true]);

  const results = (
    await Promise.all([add({ 'a.jpg': photos[0] }), add({ 'b.jpg': photos[1] }, second)])
  ).flat();
  expect(results.filter(({ refusal }) => refusal).map(({ refusal }) => refusal.description)).toEqual([
    expect.stringMatching(/^[ab]\.jpg does not fit in the 1MB storage allowance/),
  ]);
  expect((await begin('walk.mov', megabyte / 2)).refusal.title).toBe('Not enough room');

  const winner = results.findIndex(({ photo }) => photo);
  await owner.post(`${[memorial, second][winner].path}/photos`, {
    intent: 'remove',
    photo: results[winner].photo.id,
  });
  expect((await begin('walk.mov', megabyte / 2)).url).toBeTruthy();
  await site.worker.drain();
  expect(await filesOnDisk(site)).toEqual([]);
});

test('a guest has a smaller allowance, and is told that an account has more', async () => {
  const { site, begin } = await setUp();
  const guest = site.visitor();
  await guest.post('/guest');
  const { refusal } = await begin('walk.mov', 201 * megabyte, guest, await publish(guest));
  expect(refusal.description).toMatch(/200MB storage allowance\. A free account has more room/);
});

test('a nearly full disk refuses files with the reason, and still takes words', async () => {
  const { site, owner, begin, add } = await setUp({ DISK_RESERVE_MB: '999999999' });
  const [{ refusal }] = await add({ 'a.jpg': await jpegPhoto() });
  expect(refusal.description).toContain('short of disk space');
  expect((await begin('walk.mov', 1000)).refusal.description).toContain('walk.mov was not added');
  await publish(owner, { tribute: 'Still saved.' });
  expect(await filesOnDisk(site)).toEqual([]);
});

test('abandoned uploads are cleared away after a day, and cannot pile up meanwhile', async () => {
  const { site, begin, patch, partials } = await setUp({ ACCOUNT_STORAGE_MB: '1' });
  const urls = [];
  for (let count = 0; count < 4; count++) urls.push((await begin('walk.mov', 0.4 * 1e6)).url);
  expect(await rowsOf(site, 'uploads')).toHaveLength(2);
  await patch(urls[2], 0, Buffer.alloc(50));
  await patch(urls[3], 0, Buffer.alloc(100));

  const stale = urls[2].split('/').at(-1);
  await site.worker.drain();
  await site.db
    .updateTable('uploads')
    .set({ touched_at: '2020-01-01T00:00:00.000Z' })
    .where('id', '=', stale)
    .execute();
  await site.db
    .updateTable('jobs')
    .set({ run_at: '2020-01-01T00:00:00.000Z' })
    .where('kind', '=', 'clear-uploads')
    .execute();
  await site.worker.drain();
  expect(await partials()).toEqual([100]);
});

test('a part that no upload lists is kept for an hour, and then cleared away', async () => {
  const { site, begin, patch, partials } = await setUp();
  await patch((await begin('walk.mov', 1000)).url, 0, Buffer.alloc(100));
  await site.platform.uploadParts.put(randomUUID(), Buffer.alloc(7));
  async function afterClearing() {
    await site.worker.drain();
    await site.db
      .updateTable('jobs')
      .set({ run_at: '2020-01-01T00:00:00.000Z' })
      .where('kind', '=', 'clear-uploads')
      .execute();
    return (await partials()).toSorted((a, b) => a - b);
  }

  expect(await afterClearing()).toEqual([7, 100]);
  const now = Date.now;
  const later = vi.spyOn(Date, 'now').mockImplementation(() => now() + 61 * 60_000);
  const runningTime = performance.now.bind(performance);
  const longer = vi.spyOn(performance, 'now').mockImplementation(() => runningTime() + 61 * 60_000);
  onTestFinished(() => [later, longer].forEach((spy) => spy.mockRestore()));
  expect(await afterClearing()).toEqual([100]);
});

test('of parts sent at once for one place only one is kept, and a part out of step is refused', async () => {
  const { begin, patch, offsetOf, partials } = await setUp();
  const { url } = await begin('walk.mov', 1000);
  const answers = await Promise.all([1, 2, 3].map(() => patch(url, 0, Buffer.alloc(100))));
  expect(answers.map(({ status }) => status).toSorted()).toEqual([204, 409, 409]);
  for (const offset of [99, 101, -1, 'next'])
    expect((await patch(url, offset, Buffer.alloc(1))).status).toBe(409);
  expect([await offsetOf(url), await partials()]).toEqual([100, [100]]);
});

test('an upload that has lost a part is forgotten, so that the browser starts it again', async () => {
  const { site, owner, begin, patch } = await setUp();
  const photo = await jpegPhoto();
  const { url } = await begin('bella.jpg', photo.length);
  await patch(url, 0, photo);
  await site.platform.uploadParts.remove(JSON.parse((await rowsOf(site, 'uploads'))[0].parts)[0]);
  expect([(await owner.post(url)).status, (await owner.post(url)).status]).toEqual([409, 404]);
});

test('a draft takes more than ten once they are sent to the album, and a duplicate is noticed', async () => {
  const { owner, add } = await setUp();
  const draft = await saveDraft(owner);
  const photos = await Promise.all(
    Array.from({ length: 11 }, (_, index) => jpegPhoto({ width: 20 + index, height: 20 })),
  );
  for (const photo of photos.slice(0, 10)) await addPhoto(owner, draft, photo);
  const results = await add(
    { 'notes.txt': Buffer.from('Buy food'), 'eleventh.jpg': photos[10], 'again.jpg': photos[0] },
    draft,
  );
  expect(results).toMatchObject([
    { refusal: { title: 'Invalid file type' } },
    { duplicate: false },
    { duplicate: true },
  ]);
});
