import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { fixture } from '../media/recordings/steps';
import { makeJobsDue } from '../support/make-jobs-due';
import { dedicate, edit, filesOnDisk, rowsOf, sendTribute, shareMemory } from '../support/memorials';
import { makeOperator, reinstateAll, takeDown } from '../support/operators';
import { stopTheCachesClock } from '../support/page-cache';
import { plantedBytes, plantVideo } from '../support/planted-video';
import { openSite } from '../support/start-site';
import { addToAlbum, filmWithPhotos } from './film-steps';
import { downloadCopy, importCopy, sha256 } from './import-steps';

let site, operator;
beforeAll(async () => {
  site = await openSite({ FFMPEG_PATH: 'off' });
  operator = await makeOperator(site);
});
// What is taken down could not be added to the next test's page.
afterEach(() => reinstateAll(site, operator));
afterAll(() => site.close());

/** A film on its page, with a photo, a memory, a candle's name and a sound, and its video. */
async function filmWithVideo(privacy = 'public') {
  const film = await filmWithPhotos(site, 1, { privacy });
  const { owner, memorial } = film;
  const memory = await shareMemory(owner, memorial, 'She stole my shoe.');
  const candle = await dedicate(owner, memorial, 'June');
  const sound = await addToAlbum(film, fixture('purr.mp3'), 'purr.mp3');
  await film.choose([memory.id], 'memories');
  await film.change({ part: 'music', music: `sound:${sound.id}` });
  await film.putOnPage({ privacy });
  return {
    ...film,
    ...{ memory, candle, sound, photo: { id: film.ids[0] } },
    video: await plantVideo(site, memorial),
    album: (intent, { id }) => owner.post(`${memorial.path}/album`, { intent, item: id }),
    wall: (intent, { id }) => sendTribute(owner, memorial, { intent, memory: id }),
    edit: (fields) => edit(owner, memorial, fields),
  };
}

async function runEraser() {
  await makeJobsDue(site.db, 'erase-withdrawn-videos');
  await site.worker.drain();
}

test.each([
  ['a photo is removed', (it) => it.album('remove', it.photo)],
  ['a photo is veiled', (it) => it.album('veil', it.photo)],
  ['a photo is taken down', (it) => takeDown(operator, it.photo.id)],
  ['a memory is hidden', (it) => it.wall('hide', it.memory)],
  ['a memory is deleted', (it) => it.wall('delete', it.memory)],
  ['a memory is taken down', (it) => takeDown(operator, it.memory.id)],
  ['a candle’s name is removed', (it) => it.wall('delete', it.candle)],
  ['its music is removed', (it) => it.album('remove', it.sound)],
  ['the tribute is rewritten', (it) => it.edit({ tribute: 'She loved the sea.' })],
  ['the wall is switched off', (it) => it.edit({ showTributes: 'off' })],
  ['the page is deleted', (it) => it.owner.post(`${it.memorial.path}/delete`, { intent: 'delete' })],
  ['the page is taken down', (it) => takeDown(operator, it.memorial.id)],
  [
    'its owners-only words are on a page that is private no more',
    (it) => it.edit({ privacy: 'public' }),
    'private',
  ],
])('a video is withdrawn at once, and then erased, when %s', async (_, withdraw, privacy) => {
  const film = await filmWithVideo(privacy);
  const { owner, memorial, video } = film;
  const viewer = privacy ? owner : site.visitor();
  const isOffered = async () => {
    const pages = [await viewer.get(memorial.path), await viewer.get(`${memorial.path}/film`)];
    return pages.map(({ body }) => body.includes(video.id));
  };
  await runEraser();
  const { key } = (await rowsOf(site, 'files')).find(({ media_id }) => media_id === video.id);
  stopTheCachesClock();
  expect(await isOffered()).toEqual([true, true]);

  await withdraw(film);
  expect([(await owner.get(video.url)).status, (await site.visitor().get(video.url)).status]).toEqual([
    404, 404,
  ]);
  expect(await isOffered()).toEqual([false, false]);

  await runEraser();
  expect(await filesOnDisk(site)).not.toContain(key);
  expect((await rowsOf(site, 'film_videos')).find(({ id }) => id === video.id)).toMatchObject({
    content: null,
    problem: 'withdrawn',
  });
});

test('it is served in ranges and under its own name, by the page’s rule, and is no part of the album', async () => {
  const { owner, memorial, video, edit, videoStatus } = await filmWithVideo();
  const part = await site.visitor().get(video.url, { range: 'bytes=6-10' });
  expect([part.status, part.body]).toEqual([206, 'bytes']);
  const { body } = await site.visitor().get(`${memorial.path}/film`);
  const saved = await site.visitor().get(/<a href="([^"]+)"[^>]*>Download the video/.exec(body)[1]);
  expect(saved.body).toBe(plantedBytes);
  expect(saved.headers.get('content-disposition')).toMatch(/^attachment;.*''Bella-film-tall\.mp4$/);
  expect((await owner.get(`${memorial.path}/media/${video.id}/film.mp4`)).status).toBe(404);
  expect((await owner.get(`${memorial.path}/album`)).body).not.toContain(video.id);

  await edit({ privacy: 'private' });
  const revalidated = await site.visitor().get(video.url, { 'if-none-match': saved.headers.get('etag') });
  expect([revalidated.status, (await owner.get(video.url)).status]).toEqual([404, 200]);
  expect((await videoStatus()).ready.meantFor).toBe('owners');
});

test('a video that only differs from today’s film stays, until a new one replaces it', async () => {
  const { owner, memorial, video, photo, album, change, videoStatus } = await filmWithVideo();
  await album('star', photo);
  expect((await videoStatus()).ready.isOutdated).toBe(false);
  await dedicate(owner, memorial, 'Later');
  await runEraser();
  expect((await videoStatus()).ready).toMatchObject({ url: video.url, isOutdated: true });
  const panel = async () => (await owner.get(`${memorial.path}/film`)).text;
  expect(await panel()).toMatch(/The video is ready\..*Only the candles have changed/);
  await change({ part: 'music', music: 'none' });
  expect(await panel()).toContain('The video is ready, but the film has changed');

  stopTheCachesClock();
  expect((await site.visitor().get(memorial.path)).body).toContain(video.id);
  const next = await plantVideo(site, memorial);
  expect((await site.visitor().get(memorial.path)).body).toContain(next.id);
  expect((await rowsOf(site, 'media')).map(({ id }) => id)).not.toContain(video.id);

  await change({ part: 'page', intent: 'take-off' });
  expect((await site.visitor().get(memorial.path)).body).not.toContain(next.id);
  expect((await owner.get(memorial.path)).body).toContain(next.id);
  expect([(await site.visitor().get(next.url)).status, (await owner.get(next.url)).status]).toEqual([
    404, 200,
  ]);
});

test('a video stays while its words are on the page or are ours, and goes with the owner’s own', async () => {
  const { owner, memorial, change } = await filmWithPhotos(site, 0, {
    birthDate: '',
    passingDate: '2024-03-02',
  });
  let video = await plantVideo(site, memorial);
  async function statusAfter(changing) {
    await changing;
    return (await owner.get(video.url)).status;
  }
  const tribute = `${'She came to us one wet spring. '.repeat(5)}She loved the lake.`;
  expect.soft(await statusAfter(edit(owner, memorial, { birthDate: '2010-04-05' }))).toBe(200);
  expect.soft(await statusAfter(edit(owner, memorial, { tribute }))).toBe(200);
  expect.soft(await statusAfter(change({ part: 'words', opening: 'For Boo', closing: '' }))).toBe(200);

  video = await plantVideo(site, memorial);
  expect(await statusAfter(change({ part: 'words', opening: 'For her' }))).toBe(404);
  video = await plantVideo(site, memorial);
  expect(await statusAfter(edit(owner, memorial, { birthDate: '2011-04-05' }))).toBe(404);
});

test('a copy holds the videos that its reader may see, and is imported without them', async () => {
  const { owner, memorial, album, photo } = await filmWithVideo();
  await plantVideo(site, memorial, 'wide');
  const videosIn = async (person, page, form) =>
    Object.keys((await downloadCopy(person, page, form)).files).filter((path) => path.startsWith('film/'));

  const { zip, files, copy } = await downloadCopy(owner, memorial);
  for (const { path, sha256: hash } of copy.filmVideos) {
    expect([String(files[path]), sha256(files[path])]).toEqual([plantedBytes, hash]);
    expect(String(files['index.html'])).toContain(`<video src="${path}`);
  }
  expect(await videosIn(owner, memorial, 'complete')).toEqual(['film/tall.mp4', 'film/wide.mp4']);
  expect(await videosIn(owner, memorial, 'sharing')).toEqual(['film/tall.mp4']);
  const [imported] = await importCopy(owner, zip);
  expect(await videosIn(owner, imported, 'complete')).toEqual([]);
  await album('veil', photo);
  expect(await videosIn(owner, memorial, 'complete')).toEqual([]);

  const secret = await filmWithVideo('private');
  expect(await videosIn(secret.owner, secret.memorial, 'complete')).toEqual(['film/tall.mp4']);
  expect(await videosIn(secret.owner, secret.memorial, 'sharing')).toEqual([]);
});

test('visitors lose a video that holds what an owner took out, but not when the automatic choice shifts', async () => {
  const film = await filmWithPhotos(site, 1);
  const { owner, memorial, ids, change, videoStatus } = film;
  const first = await shareMemory(owner, memorial, 'She stole my shoe.');
  const second = await shareMemory(owner, memorial, 'She ate my hat.');
  await film.putOnPage();
  let video = await plantVideo(site, memorial);
  stopTheCachesClock();
  async function expectOffered(isOffered) {
    const visitor = site.visitor();
    expect([
      (await visitor.get(video.url)).status === 200,
      (await visitor.get(memorial.path)).body.includes(video.id),
      (await visitor.get(`${memorial.path}/film`)).body.includes(video.id),
      'film/tall.mp4' in (await downloadCopy(owner, memorial, 'sharing')).files,
      !(await videoStatus()).ready.isWithheld,
    ]).toEqual(Array(5).fill(isOffered));
    expect((await owner.get(video.url)).status).toBe(200);
  }

  const unquoted = video.content.quotes[0].id === first.id ? second : first;
  await site.db.updateTable('memories').set({ loved: 1 }).where('id', '=', unquoted.id).execute();
  expect((await videoStatus()).ready.isOutdated).toBe(true);
  await expectOffered(true);
  await change({ part: 'pictures', intent: 'take-out', id: ids[0] });
  await expectOffered(false);
  await change({ part: 'pictures', intent: 'add', id: ids[0] });
  await expectOffered(true);

  await film.choose([first.id, second.id], 'memories');
  video = await plantVideo(site, memorial);
  await change({ part: 'memories', intent: 'automatic' });
  await expectOffered(false);
});

test('the memorial’s page links to the video of the film that is on it, once that is ready', async () => {
  const { memorial, putOnPage } = await filmWithPhotos(site, 0);
  await putOnPage({ format: 'wide' });
  await plantVideo(site, memorial, 'tall');
  stopTheCachesClock();
  const link = async () =>
    /<a href="([^"]+)"[^>]*>Download the video/.exec((await site.visitor().get(memorial.path)).body)?.[1];
  expect(await link()).toBeUndefined();
  const { id } = await plantVideo(site, memorial, 'wide');
  expect(await link()).toContain(`${id}?download`);
});
