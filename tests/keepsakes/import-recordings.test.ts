import { expect } from 'vitest';
import { fixture, probe, setUp, testWithFfmpeg } from '../media/recordings/steps';
import { rowsOf } from '../support/memorials';
import { downloadCopy, importCopy } from './import-steps';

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
