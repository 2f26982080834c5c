import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { newFileKey, StorageUnavailableError } from '~/platform/storage/file-store.server';
import { openStore } from '~/platform/storage/open-store.server';
import { downloadCopy, sendCopy } from '../keepsakes/import-steps';
import {
  addPhoto,
  filesForm,
  memoryForm,
  noticeFor,
  publish,
  rowsOf,
  scripted,
  sendTribute,
  shareMemory,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { sharedS3, startS3 } from '../support/s3';
import { startSite } from '../support/start-site';
import { bucketBehindRelay } from './relay';

const megabyte = 1024 * 1024;

test.each([
  [{ S3_BUCKET: 's3://pets' }, /^S3_BUCKET must be the name/],
  [{ S3_BUCKET: 'pets', S3_ENDPOINT: 'localhost:9000' }, /^S3_ENDPOINT must be an address/],
  [{ S3_ENDPOINT: 'http://127.0.0.1:9000' }, /^S3_BUCKET must be set/],
  [{ S3_BUCKET: 'pets', S3_ENDPOINT: 'http://127.0.0.1:9000' }, /must both be set/],
  [{ S3_BUCKET: 'pets', AWS_ACCESS_KEY_ID: 'half' }, /must both be set/],
])('%o is refused, naming the setting', (settings, message) => {
  expect(() => readConfig(settings)).toThrow(message);
});

describe.runIf(sharedS3)('on S3', () => {
  async function siteWithPhoto() {
    const relay = await bucketBehindRelay();
    const site = await startSite(relay.settings);
    const owner = await site.visitor().register();
    const memorial = await publish(owner);
    const photo = await addPhoto(owner, memorial, await jpegPhoto());
    await site.worker.drain();
    return { relay, site, owner, memorial, photo };
  }

  test('a wrong bucket, key or endpoint stops the start, and is named', async () => {
    const s3 = await startS3();
    onTestFinished(s3.discard);
    const open = (wrong) => openStore(readConfig({ ...s3.settings, ...wrong }));
    await expect(open({ S3_BUCKET: 'mistyped' })).rejects.toThrow('S3_BUCKET "mistyped" does not exist');
    await expect(open({ AWS_ACCESS_KEY_ID: 'wrong' })).rejects.toThrow('does not accept AWS_ACCESS_KEY_ID');
    await expect(open({ AWS_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('AWS_SECRET_ACCESS_KEY');
    await s3.stop();
    await expect(open({})).rejects.toThrow('Check S3_ENDPOINT');
  });

  test('a download whose connection is cut goes on from where it was, and fails if S3 stays away', async () => {
    const relay = await bucketBehindRelay();
    const store = await openStore(readConfig(relay.settings));
    const [key, bytes] = [newFileKey(), randomBytes(40 * megabyte)];
    await store.put(key, bytes);
    async function readCut(state, range?) {
      const download = await store.read(key, range);
      await once(download, 'readable');
      relay.become(state);
      return buffer(download);
    }

    expect((await readCut('well')).equals(bytes)).toBe(true);
    const part = await readCut('well', { start: 5, end: bytes.length - 6 });
    expect(part.equals(bytes.subarray(5, -5))).toBe(true);
    await expect(readCut('refusing')).rejects.toBeInstanceOf(StorageUnavailableError);
  });

  test('a server that takes connections and never answers is given up on', async () => {
    const relay = await bucketBehindRelay();
    const store = await openStore(readConfig(relay.settings));
    relay.become('silent');
    const calls = [
      store.put(newFileKey(), Buffer.alloc(9 * megabyte)),
      store.read(newFileKey()),
      store.ping(),
    ];
    for (const { reason } of await Promise.allSettled(calls))
      expect(reason).toBeInstanceOf(StorageUnavailableError);
  });

  test('while S3 is away, uploads are asked to try again, words are kept, and afterwards all is well', async () => {
    const { relay, site, owner, memorial, photo } = await siteWithPhoto();
    const bytes = await jpegPhoto({ width: 300, height: 200 });
    const files = { 'new.jpg': bytes };
    const declared = { name: 'new.jpg', bytes: String(bytes.length) };
    const { url } = (await owner.post(`${memorial.path}/uploads`, declared)).json();
    const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': '0' };
    const sendPart = () => owner.request(url, { method: 'PATCH', headers, body: bytes });
    expect(await owner.get(`${photo.path}/original`)).toMatchObject({ status: 200 });

    relay.become('refusing');
    const whole = await owner.post(`${memorial.path}/upload`, filesForm(files), scripted);
    const memory = await sendTribute(site.visitor(), memorial, memoryForm('With a photo.', files));
    for (const answer of [whole, memory, await sendPart(), await owner.get(`${photo.path}/original`)]) {
      expect([answer.status, answer.headers.get('retry-after')]).toEqual([503, '30']);
      expect(answer.body).toContain('try again in a few minutes');
    }
    expect(whole.json().message).toContain('Everything already here is safe');
    expect(memory.json().typed.text).toBe('With a photo.');
    await owner.post(`${memorial.path}/upload`, filesForm(files));
    expect(noticeFor(owner)).toBe('Not uploaded');
    await shareMemory(owner, memorial, 'Words alone.');
    expect((await site.visitor().get(memorial.path)).text).toContain('Words alone.');

    relay.become('well');
    expect((await sendPart()).status).toBe(204);
    relay.become('refusing');
    expect((await owner.post(url, {}, scripted)).status).toBe(503);
    relay.become('well');
    const added = (await owner.post(url)).json().photo;
    expect((await owner.get(`${added.path}/original`)).bytes.equals(bytes)).toBe(true);
    expect(await rowsOf(site, 'media')).toHaveLength(2);
  });

  test('an import that is asked to try again is not counted against the limit', async () => {
    const { relay, site, owner, memorial } = await siteWithPhoto();
    const { zip } = await downloadCopy(owner, memorial);
    const countHits = async () =>
      (await rowsOf(site, 'rate_limits')).reduce((sum, { hits }) => sum + hits, 0);
    const before = await countHits();
    relay.become('refusing');
    expect((await sendCopy(owner, zip)).status).toBe(503);
    expect(await countHits()).toBe(before);
    relay.become('well');
    expect((await sendCopy(owner, zip)).status).toBe(200);
    expect(await countHits()).toBe(before + 2);
  });

  test('sixty stalled viewers do not hold up a photo, and their connections to S3 end with theirs', async () => {
    const { relay, site, owner, photo } = await siteWithPhoto();
    const [key, bytes] = [newFileKey(), 40 * megabyte];
    await site.platform.files.put(key, Buffer.alloc(bytes));
    await site.db.updateTable('files').set({ key, bytes }).where('variant', '=', 'original').execute();
    relay.become('well');

    const path = `${photo.path}/original`;
    expect((await owner.request(path, { method: 'HEAD' })).status).toBe(200);
    expect((await owner.get(path, { 'if-none-match': `"${key}"` })).status).toBe(304);
    await expect.poll(() => relay.sockets.size, { timeout: 60_000 }).toBe(0);

    const downloads = [];
    const read = site.platform.files.read.bind(site.platform.files);
    site.platform.files.read = async (...asked) => downloads[downloads.push(await read(...asked)) - 1];
    const cookie = [...owner.cookies].map((pair) => pair.join('=')).join('; ');
    const viewers = await Promise.all(
      Array.from({ length: 60 }, async () => {
        const viewer = get(site.url + path, { headers: { cookie }, agent: false }).on(
          'error',
          () => undefined,
        );
        expect((await once(viewer, 'response'))[0].statusCode).toBe(200);
        return viewer;
      }),
    );
    expect((await owner.get(`${photo.path}/640.webp`)).status).toBe(200);

    for (const viewer of viewers) viewer.destroy();
    await expect.poll(() => downloads.filter(({ destroyed }) => !destroyed), { timeout: 60_000 }).toEqual([]);
    // The photo's connection is kept for the next request.
    await expect.poll(() => relay.sockets.size, { timeout: 60_000 }).toBeLessThanOrEqual(1);
  });
});
