import { describe, expect, test } from 'vitest';
import { filesOnDisk, rowsOf } from '../../support/memorials';
import { bothWays, expectCleanCopies, fixture, probe, rowOf, setUp, trimEnd, visitorsFiles } from './steps';

const secrets = ['48.8577', 'loci', '\xa9xyz'].map((text) => Buffer.from(text, 'latin1'));
const sounds = ['mp3', 'm4a', 'aac', 'wav', 'ogg', 'flac'].map((extension) => `purr.${extension}`);
const sizes = {
  'walk.mp4': '96x64',
  'sideways.mov': '64x96',
  'hevc.mov': '96x64',
  'walk.webm': '96x64',
  'recorder-video.webm': '96x64',
  ...Object.fromEntries([...sounds, 'recorder.webm', 'recorder.m4a'].map((name) => [name, null])),
};

describe.each(bothWays)('$way', ({ ffmpeg, test }) => {
  test('each format is told by its content, and visitors get it whole, upright and with no location', async () => {
    const { site, owner, add } = await setUp(ffmpeg);
    for (const [name, size] of Object.entries(sizes)) {
      const { photo, refusal } = await add(`${name}.jpg`, fixture(name));
      expect(refusal, name).toBeUndefined();
      expect(photo.kind, name).toBe(size ? 'video' : 'audio');
      expect(Math.abs(photo.recording.durationMs - 4000), name).toBeLessThan(300);
      expect(photo.recording.hasPoster, name).toBe(Boolean(size) && ffmpeg !== 'off');
      await site.worker.drain();

      const files = await expectCleanCopies(site, photo, { size, seconds: 4, secrets });
      expect((await owner.get(`${photo.path}/original`)).bytes.equals(fixture(name))).toBe(true);
      if (ffmpeg === 'off') continue;
      const row = await rowOf(site, photo);
      expect(row, name).toMatchObject({ plays_everywhere: 1, conversion: null });
      if (size) expect((await probe(files[row.playback])).codecs).toEqual(['avc', 'aac']);
    }
  });

  test('what was trimmed off either end is in no copy', async () => {
    const { site, add } = await setUp(ffmpeg);
    const ended = (await add('ended.mp4', trimEnd(fixture('walk.mp4'), 2000))).photo;
    const started = (await add('start-trimmed.mp4')).photo;
    await site.worker.drain();
    expect(ended.recording.durationMs).toBe(2000);
    await expectCleanCopies(site, ended, { size: '96x64', seconds: 2, secrets, within: 0.1 });

    // The original holds 32 frames, from the key frame at 0.8 s. The first key frame after the cut is at 1.6 s.
    expect((await probe(fixture('start-trimmed.mp4'))).frames).toHaveLength(32);
    const files = await visitorsFiles(site, started);
    expect((await probe(files['remuxed.mp4'])).frames).toHaveLength(24);
    if (ffmpeg !== 'off') expect((await probe(files['converted.mp4'])).duration).toBeCloseTo(2.8, 0);
  });

  test('half a file is refused as damaged, and leaves nothing behind', async () => {
    const { site, add } = await setUp(ffmpeg);
    for (const name of [
      'walk.mp4',
      'sideways.mov',
      'walk.webm',
      ...sounds.filter((name) => name !== 'purr.aac'),
    ]) {
      const { refusal } = await add(name, fixture(name).subarray(0, fixture(name).length / 2));
      expect(refusal?.description).toBe(`${name} is incomplete or damaged. Please try another copy of it.`);
    }
    const playlist = Buffer.from('#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\nwalk.mp4\n#EXT-X-ENDLIST\n');
    expect((await add('list.mp4', playlist)).refusal.title).toBe('Invalid file type');
    expect((await add('empty.mp4', Buffer.alloc(0))).refusal.title).toBe('Invalid file type');
    expect(await rowsOf(site, 'media')).toEqual([]);
    expect(await filesOnDisk(site)).toEqual([]);
  });

  test('a format that only ffmpeg reads is converted, or refused with the reason', async () => {
    const { site, add } = await setUp(ffmpeg);
    const [sound, video] = [await add('lossless.m4a'), await add('old-camera.mov')];
    if (ffmpeg === 'off') {
      expect(sound.refusal.description).toContain('lossless.m4a is in Apple Lossless');
      expect(video.refusal.description).toContain('export it as an MP4');
      return;
    }
    expect(sound.photo.recording).toMatchObject({ url: null, converting: true });
    await site.worker.drain();
    await expectCleanCopies(site, sound.photo, { size: null, seconds: 4, secrets });
    await expectCleanCopies(site, video.photo, { size: '96x64', seconds: 4, secrets });
  });
});

test('a video is dated by its camera', async () => {
  const { site, add } = await setUp('off');
  const { photo } = await add('walk.mp4');
  expect(await rowOf(site, photo)).toMatchObject({ taken_on: '2021-06-05T14:30:00', dated: '2021-06-05' });
  expect((await add('purr.aac')).photo.dated).toBeNull();
});

test('a sound keeps to the limit for sound, whatever it is called', async () => {
  const { add } = await setUp('off');
  const padding = Buffer.alloc(100 * 1024 * 1024);
  padding.writeUInt32BE(padding.length);
  padding.write('free', 4);
  const { refusal } = await add('long.mp4', Buffer.concat([fixture('purr.m4a'), padding]));
  expect(refusal.description).toBe('long.mp4 exceeds the 100MB size limit.');
});
