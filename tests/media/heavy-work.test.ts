import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPdf } from '~/features/keepsakes/print/pdf/open-pdf.server';
import { readPhoto } from '~/features/media/photo/read-photo.server';
import { transcodingMemory } from '~/features/media/recording/convert/transcode.server';
import { sendJpeg } from '~/features/media/serving/send-jpeg.server';
import { receiveFormUpload } from '~/features/media/upload/receive-form-upload.server';
import { finishUpload } from '~/features/media/upload/resumable/finish-upload.server';
import { serveCard } from '~/features/sharing/link-preview/serve-share-card.server';
import { stageMemoryMedia } from '~/features/tributes/memory-media/stage-memory-media.server';
import { minute } from '~/lib/dates/time';
import { QueueFullError } from '~/platform/heavy-work/errors';
import { heavyWork, setHeavyWorkBudget } from '~/platform/heavy-work/heavy-work.server';
import { forDownload, forJob, forSeries } from '~/platform/heavy-work/requester';
import { loader as art } from '~/routes/site/art';
import { addPhoto, filesForm, publish, rowsOf, scripted, upload } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { makeZip, numberedPhotos } from '../support/zips';

async function memorialOn(settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner) };
}

/** Takes all the memory of the source's queue until it is released or the test ends. The built site has a queue of its own. */
function fillQueue(group, waiting) {
  const { promise, resolve } = deferred();
  const works = Array.from({ length: 1 + waiting }, () =>
    heavyWork.run(forSeries(group), heavyWork.budget.memory, () => promise),
  );
  onTestFinished(async () => {
    resolve();
    await Promise.all(works);
  });
  return resolve;
}

function deferred() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}

test('a photo that cannot fit the budget is refused with the cause, and a smaller one is taken', async () => {
  const { owner, memorial } = await memorialOn({ MEMORY_MB: '400' });
  const create = { width: 5000, height: 4000, channels: 3, background: 'teal' };
  const large = await sharp({ create }).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer();
  const [refused, taken] = await upload(owner, memorial, {
    'large.jpg': large,
    'small.jpg': await jpegPhoto(),
  });
  expect(refused.refusal.description).toMatch(/^large.jpg was not added, because .* enough memory/);
  expect(taken.photo.width).toBe(640);
});

test('a crowd that asks for pictures is partly asked to come back, and the rest get them', async () => {
  const release = fillQueue('art', forDownload('art').maxWaiting - 2);
  const params = { '*': 'portrait/cat/night.jpg' };
  const asked = Array.from({ length: 4 }, () => art({ params, request: new Request('http://localhost') }));
  release();
  const kinds = (await Promise.all(asked)).map(
    ({ status, headers }) => `${status} ${headers.get('retry-after')}`,
  );
  expect(kinds).toEqual(['200 null', '200 null', '503 30', '503 30']);
});

test('with 1 GB, a phone photo, a JPEG to save and a share card fit beside a 4K HDR conversion', async () => {
  const { site, owner, memorial } = await memorialOn();
  const photo = await addPhoto(owner, memorial, await jpegPhoto({ width: 3024, height: 4032 }));
  const files = (await rowsOf(site, 'files')).filter(({ media_id }) => media_id === photo.id);
  const keyOf = (name) => files.find(({ variant }) => variant === name).key;
  const [row] = await rowsOf(site, 'memorials');
  const { budget } = heavyWork;
  setHeavyWorkBudget({ MEMORY_MB: 960 });
  const { promise, resolve } = deferred();
  const conversion = heavyWork.run(
    { ...forJob('another'), isLong: true, giveWay: resolve },
    transcodingMemory({ video: { width: 3840, height: 2160, isHdr: true } }),
    () => promise,
  );
  onTestFinished(async () => {
    resolve();
    await conversion;
    heavyWork.budget = budget;
  });

  const ctx = { ...site.platform, clientIp: 'test' };
  const requester = forDownload(memorial.id);
  const read = await ctx.files.withLocalFile(keyOf('original'), (path) => readPhoto(requester, path));
  const jpeg = await sendJpeg(ctx, keyOf('960.webp'), 'a.jpg', new Headers(), requester);
  const grant = { memorial: { ...row, birthDate: null, passingDate: null, shows: {} }, can: () => true };
  const card = await serveCard(ctx, grant, new Request(site.url));
  expect([read.ok, jpeg.status, card.status]).toEqual([true, 200, 200]);
  expect(heavyWork.load.running).toBe(1);
});

test('a PDF that finds no room is given up after a minute', async () => {
  const { site, memorial } = await memorialOn();
  fillQueue('another', 0);
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const pdf = openPdf(site.platform, { memorial }, { pictures: [], passages: [] });
  await expect.poll(() => heavyWork.load.waiting, { timeout: 30_000 }).toBe(1);
  const [giveUp] = timers.mock.calls.findLast(([, delay]) => delay === minute);
  giveUp();
  await expect(pdf).rejects.toThrow(QueueFullError);
});

test('a JPEG to save is not made once its request is abandoned', async () => {
  const { site, owner, memorial } = await memorialOn();
  await addPhoto(owner, memorial, await jpegPhoto());
  const [{ key }] = await rowsOf(site, 'files');
  fillQueue('another', 0);
  const request = new AbortController();
  const ctx = { ...site.platform, clientIp: 'test' };
  const answer = sendJpeg(ctx, key, 'a.jpg', new Headers(), forDownload(memorial.id, request.signal));
  await expect.poll(() => heavyWork.load.waiting, { timeout: 30_000 }).toBe(1);
  request.abort();
  expect([(await answer).status, heavyWork.load.waiting]).toEqual([503, 0]);
});

test('a zip that meets a full queue is kept, and is unpacked when it is asked for again', async () => {
  const { site, owner, memorial } = await memorialOn();
  const zip = await makeZip(await numberedPhotos(2));
  const { url } = (
    await owner.post(`${memorial.path}/uploads`, { name: 'a.zip', bytes: String(zip.length) })
  ).json();
  const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': '0' };
  await owner.request(url, { method: 'PATCH', headers, body: zip });

  fillQueue(memorial.id, 128);
  const [row] = await rowsOf(site, 'uploads');
  const finishing = finishUpload(site.platform, { memorial, can: () => true }, row, { inSteps: true });
  await expect(finishing).rejects.toMatchObject({ status: 503 });
  expect((await owner.post(url)).json().zip).toMatchObject({ added: 2, refused: 0 });
});

test('when the queue is full, a script is told to send its photo again, and a form is told why', async () => {
  const { site, memorial } = await memorialOn();
  fillQueue(memorial.id, 128);
  const grant = { memorial, can: () => true };
  const send = async (headers) => {
    const body = filesForm({ 'a.jpg': await jpegPhoto() });
    return receiveFormUpload(
      site.platform,
      grant,
      new Request(site.url, { method: 'POST', body, headers }),
      {},
    );
  };
  await expect(send(scripted)).rejects.toMatchObject({ status: 503 });
  expect((await send({}))[0].refusal.description).toMatch(/^a.jpg was not added, because this site is busy/);

  const path = new URL('recordings/fixtures/purr.mp3', import.meta.url).pathname;
  const recording = { name: 'purr.mp3', path, bytes: 1, sha256: '', cutShort: false };
  const staged = await stageMemoryMedia(site.platform, grant, { photos: [], recording });
  expect(staged.problem).toMatch(/busy/);
});
