import { execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '~/platform/config.server';
import { openDatabase } from '~/platform/database/database.server';
import { enqueue } from '~/platform/jobs/job.server';
import { createLog } from '~/platform/log.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
import { descendantsOf, procFile } from '../../bench/support/process-tree.js';
import { makeJobsDue } from '../support/make-jobs-due';
import { addPhoto, publish, upload } from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { spawnServer } from '../support/server-process';
import { startProcess } from '../support/start-process';
import { startSite } from '../support/start-site';
import { furnish, rowOf, standIn } from './recordings/steps';

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const childrenOf = (pid, name) =>
  descendantsOf(pid)
    .filter(({ command }) => command.includes(name))
    .map((child) => child.pid);
/** A process that has ended but not been waited for has no command line. */
const isAlive = (pid) => procFile(pid, 'cmdline') !== '';
const scratchOf = ({ settings }) => readdirSync(join(settings.DATA_DIR, 'scratch'));
const jobsOf = ({ db }, kind) => db.selectFrom('jobs').selectAll().where('kind', '=', kind).execute();

function databaseOf({ settings }) {
  const config = readConfig(settings);
  const db = openDatabase(config, createLog(config));
  onTestFinished(() => db.destroy());
  return db;
}

/** Writes the start of its output, and then never ends. */
const endlessFfmpeg = () => standIn('for last; do :; done; echo start > "${last#file:}"; exec sleep 601');

async function conversionOn(site, pid) {
  const furnished = await furnish(site);
  const { photo } = await furnished.add('purr.ogg');
  await eventually(() => childrenOf(pid, 'sleep 601')).toHaveLength(1);
  return { ...furnished, photo, ffmpeg: childrenOf(pid, 'sleep 601')[0] };
}

describe.runIf(process.platform === 'linux')('bad luck in heavy work', () => {
  test('ffmpeg and decoders die with a killed server, and a restart clears only its scratch files', async () => {
    const server = await startProcess({ FFMPEG_PATH: endlessFfmpeg() });
    const { ffmpeg } = await conversionOn(server, server.pid);
    const [decoder] = childrenOf(server.pid, 'task-process');
    expect([ffmpeg, decoder].map((pid) => procFile(pid, 'oom_score_adj').trim())).toEqual(['1000', '1000']);
    // Like a decoder in the middle of a picture, it cannot notice that the server has gone.
    process.kill(decoder, 'SIGSTOP');
    const family = descendantsOf(server.pid).map(({ pid }) => pid);
    await server.kill();
    await eventually(() => family.filter(isAlive)).toEqual([]);

    expect(scratchOf(server)).not.toEqual([]);
    writeFileSync(join(server.settings.DATA_DIR, 'scratch', 'unlocked'), 'of an earlier release');
    await withScratchFile(readConfig(server.settings), async (inUse) => {
      writeFileSync(inUse, 'of a command that is still running');
      await (await spawnServer({ ...server.settings, FFMPEG_PATH: 'off' })).kill('SIGTERM');
      const left = scratchOf(server).map((name) => join(server.settings.DATA_DIR, 'scratch', name));
      expect(left.sort()).toEqual([inUse, `${inUse}.lock`]);
    });
  });

  test('after a kill and a restart, one ffmpeg works on the recording', async () => {
    const first = await startProcess({ FFMPEG_PATH: endlessFfmpeg() });
    const { ffmpeg } = await conversionOn(first, first.pid);
    await first.kill();
    // Otherwise the next server would wait for the dead one's lease to run out.
    await makeJobsDue(databaseOf(first), 'convert-recording');

    const second = await spawnServer(first.settings);
    onTestFinished(() => second.kill());
    await eventually(() => childrenOf(second.pid, 'sleep 601')).toHaveLength(1);
    expect(isAlive(ffmpeg)).toBe(false);
  });

  test('a decoder that is killed for memory fails one upload or one job, for good, and the next file works', async () => {
    const server = await startProcess({ METRICS_PORT: '0', LOG_LEVEL: 'info' });
    const db = databaseOf(server);
    const jobs = () => db.selectFrom('jobs').selectAll().where('kind', '=', 'size-photo').execute();
    const owner = await server.visitor().register();
    const memorial = await publish(owner);
    const [metrics] = /http:[^"]+\/metrics/.exec(server.output());

    async function killDecoderDuring(work) {
      await eventually(jobs).toEqual([]);
      const decoders = childrenOf(server.pid, 'task-process');
      for (const pid of decoders) process.kill(pid, 'SIGSTOP');
      const working = work();
      await eventually(async () => (await fetch(metrics)).text()).toContain('heavy_work{state="running"} 1');
      for (const pid of decoders) process.kill(pid, 'SIGKILL');
      return working;
    }

    await addPhoto(owner, memorial, await jpegPhoto());
    const unlucky = await jpegPhoto({ width: 700 });
    const [{ refusal }] = await killDecoderDuring(() => upload(owner, memorial, { 'Bella.jpg': unlucky }));
    expect(refusal.description).toMatch(/^Bella.jpg was not added, because .* enough memory/);
    const photo = await addPhoto(owner, memorial, unlucky);

    await killDecoderDuring(async () => {
      await db
        .deleteFrom('files')
        .where('media_id', '=', photo.id)
        .where('variant', '=', '160.webp')
        .execute();
      await enqueue(db, { kind: 'size-photo' }, photo.id);
    });
    await eventually(jobs).toMatchObject([
      {
        attempts: 1,
        failed_at: expect.any(String),
        last_error: expect.stringContaining('not enough memory'),
      },
    ]);
    expect((await owner.get(`${photo.path}/160.webp`)).status).toBe(200);
    expect((await owner.get(`${memorial.path}/share-card.jpg`)).status).toBe(200);
    expect(procFile(server.pid, 'maps')).not.toContain('libvips');
  });

  test('a recording whose playable copy is cut short by a full disk is refused, and is taken once there is room', async () => {
    const server = await startProcess({ FFMPEG_PATH: 'off' });
    const { add } = await furnish(server);
    await add('purr.mp3');
    for (const pid of childrenOf(server.pid, 'task-process'))
      execFileSync('prlimit', [`--pid=${pid}`, '--fsize=2000:']);
    expect((await add('walk.mp4')).refusal?.description).toContain('short of disk space');
    // The process that failed has been replaced by one with no limit.
    expect((await add('walk.mp4')).photo.recording.url).toContain('remuxed.mp4');
  });

  test('a conversion that is killed for memory is not tried again', async () => {
    const site = await startSite({ FFMPEG_PATH: endlessFfmpeg() });
    const { ffmpeg, photo } = await conversionOn(site, process.pid);
    process.kill(ffmpeg, 'SIGKILL');
    await site.worker.drain();
    expect(await rowOf(site, photo)).toMatchObject({ conversion: 'failed', playback: 'remuxed.webm' });
  });

  test('a conversion gives way to an upload that needs its memory, and begins again in the same attempt', async () => {
    const site = await startSite({ FFMPEG_PATH: endlessFfmpeg(), MEMORY_MB: '400' });
    const { ffmpeg, owner, memorial } = await conversionOn(site, process.pid);
    expect((await addPhoto(owner, memorial, await jpegPhoto())).width).toBe(640);
    expect(isAlive(ffmpeg)).toBe(false);
    await eventually(() => childrenOf(process.pid, 'sleep 601')).toHaveLength(1);
    expect(await jobsOf(site, 'convert-recording')).toMatchObject([{ attempts: 1, last_error: null }]);
  });

  test('a photo that cannot be resized beside a conversion holds up no other, and is resized afterwards', async () => {
    const site = await startSite({ FFMPEG_PATH: endlessFfmpeg(), MEMORY_MB: '450' });
    const { ffmpeg, owner, memorial } = await conversionOn(site, process.pid);
    const large = await addPhoto(owner, memorial, await jpegPhoto({ width: 2048, height: 2730 }));
    await addPhoto(owner, memorial, await jpegPhoto());
    await eventually(() => jobsOf(site, 'size-photo')).toMatchObject([
      { payload: JSON.stringify(large.id), attempts: 0, last_error: null },
    ]);
    expect(isAlive(ffmpeg)).toBe(true);

    process.kill(ffmpeg, 'SIGKILL');
    await eventually(() => jobsOf(site, 'convert-recording')).toEqual([]);
    await makeJobsDue(site.db, 'size-photo');
    await eventually(() => jobsOf(site, 'size-photo')).toEqual([]);
  });

  test('deleting a memorial stops its conversion, which waits in case it is restored', async () => {
    const site = await startSite({ FFMPEG_PATH: endlessFfmpeg() });
    const { ffmpeg, photo, owner, memorial } = await conversionOn(site, process.pid);
    await owner.post(`${memorial.path}/delete`, { intent: 'delete' });
    await eventually(async () => (await rowOf(site, photo)).conversion).toBe('wanted');
    expect([isAlive(ffmpeg), scratchOf(site)]).toEqual([false, []]);
  });

  test('deleting an account stops its conversion, and leaves no scratch file', async () => {
    const site = await startSite({ FFMPEG_PATH: endlessFfmpeg() });
    const { ffmpeg, owner } = await conversionOn(site, process.pid);
    expect(scratchOf(site)).not.toEqual([]);
    await owner.post('/account', { intent: 'delete', understood: 'on', currentPassword: owner.password });
    await eventually(() => [isAlive(ffmpeg), scratchOf(site)]).toEqual([false, []]);
  });
});
