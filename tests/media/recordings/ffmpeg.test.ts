import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { Ffmpeg, FfmpegFailure } from '~/platform/ffmpeg.server';
import { forChange } from '~/platform/heavy-work/requester';
import { isDiskFull } from '~/platform/storage/disk-space.server';
import { makeJobsDue } from '../../support/make-jobs-due';
import { freshSettings } from '../../support/site';
import { Visitor } from '../../support/visitor';
import { furnish, rowOf, setUp, standIn, testWithFfmpeg, visitorsFiles } from './steps';

const task = {
  input: { path: 'in', demuxer: 'mov' as const },
  options: [],
  output: 'out',
  timeLimit: 60_000,
  memory: 0,
};

/** One site's data, started several times. */
async function restartable() {
  const { startPawlight } = await import('../../../build/server/index.js');
  const { settings, discard } = await freshSettings();
  onTestFinished(discard);
  return async (FFMPEG_PATH) => {
    const running = await startPawlight({ ...settings, FFMPEG_PATH });
    return { ...running, db: running.platform.db, visitor: () => new Visitor(running.url) };
  };
}

test('a wrong FFMPEG_PATH stops the start', async () => {
  await expect((await restartable())('/no/such/ffmpeg')).rejects.toThrow(/FFMPEG_PATH must be/);
});

testWithFfmpeg(
  'earlier uploads get a poster and a copy when ffmpeg appears, and old addresses keep their bytes',
  async () => {
    const start = await restartable();
    const before = await furnish(await start('off'));
    const { photo } = await before.add('sideways.mov');
    const { bytes } = await before.visitor.get(photo.recording.url);
    await before.site.stop();

    const site = await start('');
    await site.worker.drain();
    const [row, files] = [await rowOf(site, photo), await visitorsFiles(site, photo)];
    await site.stop();
    expect(row).toMatchObject({ playback: 'converted.mp4', has_poster: 1, conversion: null });
    expect(files['remuxed.mp4'].equals(bytes)).toBe(true);
    // A quarter turn clockwise takes the white corner to the top right.
    const corner = await sharp(files['960.webp'])
      .extract({ left: 56, top: 4, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(Math.min(...corner)).toBeGreaterThan(200);
  },
);

test('ffmpeg runs at low priority on one local file, and a stop ends it and keeps its job', async () => {
  const path = standIn('echo "$$ $*" > "$0.new"; mv "$0.new" "$0.log"; exec sleep 600');
  const start = await restartable();
  const { site, add } = await furnish(await start(path));
  const { photo } = await add('purr.ogg');
  await expect.poll(() => existsSync(`${path}.log`), { timeout: 30_000 }).toBe(true);
  const log = readFileSync(`${path}.log`, 'utf8');
  const priority = getPriority(parseInt(log));
  await site.stop();
  expect(log).toContain('-protocol_whitelist file -f ogg -i file:/');
  expect(priority).toBe(19);
  expect(() => process.kill(parseInt(log), 0)).toThrow('ESRCH');

  const again = await start(path);
  const row = await rowOf(again, photo);
  const jobs = await again.db
    .selectFrom('jobs')
    .select('failed_at')
    .where('kind', '=', 'convert-recording')
    .execute();
  await again.stop();
  expect([row.conversion, jobs]).toEqual(['queued', [{ failed_at: null }]]);
});

test('ffmpeg is ended at its time limit', async () => {
  await expect(
    new Ffmpeg(standIn('exec sleep 600')).run(forChange('memorial'), { ...task, timeLimit: 50 }),
  ).rejects.toThrow('ran out of time');
});

test('when ffmpeg fails, the remuxed copy stays in use', async () => {
  const { site, add } = await setUp(standIn('exit 1'));
  const { photo } = await add('hevc.mov');
  await site.worker.drain();
  expect(await rowOf(site, photo)).toMatchObject({ playback: 'remuxed.mp4', conversion: 'failed' });
});

testWithFfmpeg(
  'a conversion that meets a full disk is tried again, and finishes once there is room',
  async () => {
    // The real ffmpeg, with room for a header alone while there is a file beside this script.
    const path = standIn('trap "" XFSZ; [ -e "$0.full" ] && ulimit -f 1; exec ffmpeg "$@"');
    const { site, add } = await setUp(path);
    writeFileSync(`${path}.full`, '');
    const { photo } = await add('purr.ogg');
    const job = site.db.selectFrom('jobs').selectAll().where('kind', '=', 'convert-recording');
    await site.worker.drain();
    expect(await rowOf(site, photo)).toMatchObject({ conversion: 'queued' });
    expect(await job.execute()).toMatchObject([
      { failed_at: null, last_error: expect.stringContaining('File too large') },
    ]);

    rmSync(`${path}.full`);
    await makeJobsDue(site.db, 'convert-recording');
    await site.worker.drain();
    expect(await rowOf(site, photo)).toMatchObject({ playback: 'converted.m4a', conversion: null });
  },
);

test.for(['No space left on device', 'Disk quota exceeded', 'File too large'])(
  '"%s" from ffmpeg means a full disk, even when it reports success',
  async (words) => {
    const ffmpeg = new Ffmpeg(standIn(`echo 'Error writing trailer of file:out: ${words}' >&2`));
    await expect(ffmpeg.run(forChange('memorial'), task)).rejects.toSatisfy(isDiskFull);
  },
);

test.for([
  ['Error closing file file:out: Input/output error', 0, false],
  ['Error writing trailer of file:out: Read-only file system', 1, false],
  ['file:in: Input/output error', 1, true],
])('after "%s" and exit code %i, the recording is to blame: %s', async ([words, code, isToBlame]) => {
  const ffmpeg = new Ffmpeg(standIn(`echo '${words}' >&2; exit ${code}`));
  const error = await ffmpeg.run(forChange('memorial'), task).catch((thrown) => thrown);
  expect([error.message, error instanceof FfmpegFailure]).toEqual([words, isToBlame]);
});

test('words that ffmpeg quotes from a recording are not taken for a full disk', async () => {
  const quoted = 'Unknown attached picture mimetype: Error closing file: File too large.';
  await expect(
    new Ffmpeg(standIn(`echo '${quoted}' >&2`)).run(forChange('memorial'), task),
  ).resolves.toBeUndefined();
});
