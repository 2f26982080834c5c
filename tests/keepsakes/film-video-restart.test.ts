import { expect, onTestFinished } from 'vitest';
import { probe, testWithFfmpeg } from '../media/recordings/steps';
import { makeJobsDue } from '../support/make-jobs-due';
import { spawnServer } from '../support/server-process';
import { filmWithPhotos } from './film-steps';
import { spawnSite } from './spawn-site';

testWithFfmpeg('a silent film is finished after a stop and then a kill, on a server of 512 MB', async () => {
  const site = await spawnSite({ MEMORY_MB: '512' });
  const { owner, change, askVideo, videoStatus } = await filmWithPhotos(site, 1);
  const percent = () => expect.poll(async () => (await videoStatus('wide')).percent, { timeout: 120_000 });
  await change({ part: 'music', music: 'none' });
  await askVideo('make', 'wide');

  let server = site;
  for (const [signal, past] of [
    ['SIGTERM', 0],
    ['SIGKILL', 40],
  ]) {
    await percent().toBeGreaterThan(past);
    await server.kill(signal);
    await makeJobsDue(site.db, 'make-wide-video');
    const next = (server = await spawnServer(site.settings));
    onTestFinished(() => next.kill());
    owner.origin = server.url;
  }
  await percent().toBeNull();
  const { bytes } = await owner.get((await videoStatus('wide')).ready.url);
  expect(await probe(bytes)).toMatchObject({ codecs: ['avc', 'aac'], size: '1280x720' });
});
