import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { sendJpeg } from '~/features/media/serving/send-jpeg.server';
import { receiveFormUpload } from '~/features/media/upload/receive-form-upload.server';
import { stageMemoryMedia } from '~/features/tributes/memory-media/stage-memory-media.server';
import { heavyWork } from '~/platform/heavy-work/heavy-work.server';
import { forDownload, forSeries } from '~/platform/heavy-work/requester';
import { addPhoto, filesForm, publish, rowsOf, scripted, upload } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';

async function memorialOn(settings = {}) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner) };
}

/** Takes all the memory of the source's queue until the test ends. The built site has a queue of its own. */
function fillQueue(group, waiting) {
  const { promise, resolve } = deferred();
  const works = Array.from({ length: 1 + waiting }, () =>
    heavyWork.run(forSeries(group), heavyWork.budget.memory, () => promise),
  );
  onTestFinished(async () => {
    resolve();
    await Promise.all(works);
  });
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
  const site = await startSite();
  const answers = await Promise.all(
    Array.from({ length: 80 }, () => site.visitor().get('/art/portrait/cat/night.jpg')),
  );
  const kinds = answers.map(({ status, headers }) => `${status} ${headers.get('retry-after')}`);
  expect(new Set(kinds)).toEqual(new Set(['200 null', '503 30']));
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
