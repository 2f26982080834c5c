import { expect, test } from 'vitest';
import { fixture, probe, setUp, testWithFfmpeg } from '../media/recordings/steps';
import { rowsOf } from '../support/memorials';
import { makeOperator, takeDown } from '../support/operators';
import { downloadCopy, importCopy, sha256, zipOf } from './import-steps';

const names = ['hevc.mov', 'lossless.m4a', 'old-camera.avi', 'purr.wma', 'slow-motion.mov'];

testWithFfmpeg('on a site without ffmpeg, each recording in a copy plays as it did at home', async () => {
  const home = await setUp('ffmpeg');
  for (const name of names) await home.add(name);
  await home.site.worker.drain();
  const first = await downloadCopy(home.owner, home.memorial);

  const { site, owner } = await setUp('off');
  const [imported] = await importCopy(owner, first.zip);
  const rows = await rowsOf(site, 'media');
  expect(rows.map(({ plays_everywhere, conversion }) => [plays_everywhere, conversion])).toEqual(
    names.map(() => [1, 'wanted']),
  );

  const again = await downloadCopy(owner, imported);
  for (const [index, item] of again.copy.album.entries()) {
    const { filename, kind, width, height, takenAt, durationMs, files } = first.copy.album[index];
    expect(item).toMatchObject({ filename, kind, width, height, takenAt });
    expect(Math.abs(item.durationMs - durationMs), filename).toBeLessThan(150);
    expect(item.files.map(({ role }) => role)).toEqual(files.map(({ role }) => role));
    const [original, playable] = item.files.map(({ path }) => again.files[path]);
    expect(original).toEqual(fixture(names.find((name) => name.replace('-', '') === filename)));
    expect((await probe(playable)).codecs).toEqual(kind === 'video' ? ['avc', 'aac'] : ['aac']);
  }
});

/** Imports a copy of one recording with another file as its playable one, and returns the row. */
async function importWithPlayable({ site, owner, memorial, add }, name, playable) {
  await add(name);
  const { copy, files } = await downloadCopy(owner, memorial);
  copy.album = copy.album.filter(({ filename }) => filename === name.replace('-', ''));
  const listed = copy.album[0].files.find(({ role }) => role === 'playable');
  Object.assign(listed, { bytes: playable.length, sha256: sha256(playable) });
  const [{ id }] = await importCopy(
    owner,
    await zipOf({ ...files, [listed.path]: playable, 'memorial.json': JSON.stringify(copy) }),
  );
  return (await rowsOf(site, 'media')).find(({ memorial_id }) => memorial_id === id);
}

test('a file that was taken down is not played in place of another', async () => {
  expect(
    (await importWithPlayable(await setUp('off'), 'hevc.mov', fixture('walk.mp4'))).plays_everywhere,
  ).toBe(1);
  const furnished = await setUp('off');
  const { photo } = await furnished.add('walk.mp4');
  await takeDown(await makeOperator(furnished.site), photo.id);
  const row = await importWithPlayable(furnished, 'hevc.mov', fixture('walk.mp4'));
  expect(row).toMatchObject({ filename: 'hevc.mov', plays_everywhere: 0 });
});

test('slow motion that an earlier release left fast is slowed', async () => {
  const row = await importWithPlayable(await setUp('off'), 'slow-motion.mov', fixture('live.mov'));
  expect(row.duration_ms).toBe(4000);
});
