import { expect, onTestFinished, vi } from 'vitest';
import { setUp, testWithFfmpeg } from '../media/recordings/steps';
import { rowsOf } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { downloadCopy, importCopy, sendCopy, zipOf } from './import-steps';

async function copyWithVideo() {
  const { owner, memorial, add } = await setUp('off');
  await add('walk.mp4');
  await add('nap.jpg', await jpegPhoto({ width: 60, height: 40 }));
  return downloadCopy(owner, memorial);
}

const jobsOf = async (site, kind) => (await rowsOf(site, 'jobs')).filter((job) => job.kind === kind);

testWithFfmpeg('a video is converted even if the worker runs between the steps of its import', async () => {
  const { zip } = await copyWithVideo();
  const { site, owner } = await setUp('ffmpeg');
  const begin = site.db.transaction.bind(site.db);
  const spy = vi.spyOn(site.db, 'transaction').mockImplementation(() => ({
    async execute(work) {
      const result = await begin().execute(work);
      // Only the transaction that wrote the media waits: the jobs have transactions of their own.
      if (!hasWaited && (await rowsOf(site, 'media')).length > 0) {
        hasWaited = true;
        await site.worker.drain();
      }
      return result;
    },
  }));
  let hasWaited = false;
  onTestFinished(() => spy.mockRestore());

  await importCopy(owner, zip);
  await site.worker.drain();
  expect(hasWaited).toBe(true);
  const video = (await rowsOf(site, 'media')).find(({ kind }) => kind === 'video');
  expect(video).toMatchObject({ conversion: null, playback: 'converted.mp4' });
});

testWithFfmpeg("an import's jobs take their turns as its memorial", async () => {
  const { zip, copy, files } = await copyWithVideo();
  const { site, owner } = await setUp('ffmpeg');
  await site.worker.stop();
  const [{ id }] = await importCopy(owner, zip);
  for (const kind of ['convert-recording', 'size-photo'])
    expect(await jobsOf(site, kind), kind).toMatchObject([{ group_id: id }]);

  copy.album[1].files[0].sha256 = '0'.repeat(64);
  await sendCopy(owner, await zipOf({ ...files, 'memorial.json': JSON.stringify(copy) }));
  const groups = (await jobsOf(site, 'remove-files')).map((job) => job.group_id);
  expect([...new Set(groups)]).toEqual([expect.stringMatching(/^[\da-f-]{36}$/)]);
});
