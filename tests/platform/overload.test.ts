import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { connect } from 'node:net';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addPhoto, publish, shareMemory } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function furnish() {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public', guestPosts: 'open' });
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  return { site, memorial, photo: `${photo.path}/40.webp` };
}

/** The site runs in this process, so this takes its event loop as a crowd would. */
function overload() {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  const timer = setInterval(() => Atomics.wait(cell, 0, 0, 100), 1);
  onTestFinished(() => clearInterval(timer));
  return () => clearInterval(timer);
}

test('past capacity, streams wait and photos are asked to come back, while pages and words get through', async () => {
  const { site, memorial, photo } = await furnish();
  const get = (path) => site.visitor().get(path);
  // Connections are opened first, since a busy process accepts them slowly.
  await Promise.all(Array.from({ length: 520 }, () => get(photo)));
  const relieve = overload();
  await get(photo);

  const photos = Array.from({ length: 400 }, () => get(photo));
  const answered = vi.fn(({ status }) => status);
  const streams = Array.from({ length: 100 }, () => get(`${memorial.path}/live`).then(answered));
  await shareMemory(site.visitor(), memorial, 'Written in the crowd');
  expect((await get(memorial.path)).text).toContain('Written in the crowd');
  const refusal = (await Promise.all(photos)).find(({ status }) => status !== 200);
  expect(refusal).toMatchObject({ status: 503, body: expect.stringContaining('very busy') });
  expect(refusal.headers.get('retry-after')).toBe('5');
  expect(refusal.headers.get('cache-control')).toBe('no-store');
  expect(new Set((await Promise.all(photos)).map(({ status }) => status))).toEqual(new Set([200, 503]));

  expect(answered.mock.calls.length).toBeLessThan(streams.length);

  relieve();
  expect(new Set(await Promise.all(streams))).toEqual(new Set([200]));
  expect((await get(photo)).status).toBe(200);
});

/** Sends a request and reads nothing. The server's minute of patience with it is cut short. */
async function askAndStall(site, path, headers) {
  const arrived = new Promise((resolve) => {
    subscribe('http.server.request.start', function once({ socket }) {
      unsubscribe('http.server.request.start', once);
      setImmediate(resolve, socket);
    });
  });
  const client = connect(new URL(site.url).port, '127.0.0.1').pause();
  onTestFinished(() => void client.destroy());
  client.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n${headers}\r\n\r\n`);
  const socket = await arrived;
  await expect.poll(() => socket.timeout).toBe(60_000);
  return socket.setTimeout(100);
}

test('a download that nobody reads is closed, and its file with it', async () => {
  const { site, photo } = await furnish();
  const megabytes = 64;
  await site.db
    .updateTable('files')
    .set({ bytes: megabytes << 20 })
    .execute();
  const file = Readable.from(Array(megabytes).fill(Buffer.alloc(1 << 20)), { objectMode: false });
  vi.spyOn(site.platform.files, 'read').mockResolvedValueOnce(file);

  await once(await askAndStall(site, photo, 'Range: bytes=0-'), 'close');
  await expect.poll(() => file.destroyed).toBe(true);
  expect(file.readableEnded).toBe(false);
});

test('a live stream that is only quiet stays open', async () => {
  const { site, memorial } = await furnish();
  const socket = await askAndStall(site, `${memorial.path}/live`, 'Accept: text/event-stream');
  await once(socket, 'timeout');
  await sleep(1);
  expect(socket.destroyed).toBe(false);
});
