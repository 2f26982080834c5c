import { createHash, randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { memorialExportSchema } from '../../app/features/keepsakes/export/export-format';
import { fixture } from '../media/recordings/steps';
import { letIn, setPagePassword } from '../support/family';
import {
  addPhoto,
  edit,
  filesForm,
  publish,
  rowsOf,
  saveDraft,
  scripted,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { unzip } from './unzip';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const itemsOf = (copy) => [...copy.album, ...copy.memories.flatMap(({ photos }) => photos)];
const rolesOf = (item) => item.files.map(({ role }) => role);

async function plainMemorial(fields = {}) {
  const site = await startSite({ FFMPEG_PATH: 'off', LOG_LEVEL: 'silent' });
  const owner = await site.visitor().register();
  return { site, owner, memorial: await publish(owner, fields) };
}

async function fullMemorial() {
  const { site, owner, memorial } = await plainMemorial({
    privacy: 'unlisted',
    customUrl: 'quiet-address',
    tribute: 'She loved the lake. 🐾',
  });
  await edit(owner, memorial, {
    'favorite.toy': 'Blue rope',
    milestoneTitle: 'First swim',
    milestoneDate: '2012',
  });
  const original = await jpegPhoto({ width: 1500, height: 200, gps: true, takenOn: '2015-06-01T10:11:12' });
  const first = await addPhoto(owner, memorial, original, 'OurGarden.jpg');
  const second = await addPhoto(owner, memorial, await jpegPhoto({ width: 60, height: 40 }), 'page.html');
  for (const name of ['purr.mp3', 'walk.mp4'])
    await owner.post(`${memorial.path}/upload?album`, filesForm({ [name]: fixture(name) }), scripted);
  const change = (table, { id }, values) =>
    site.db.updateTable(table).set(values).where('id', '=', id).execute();
  await change('media', second, { place: 0, caption: 'Asleep', veiled: 1 });
  await change('media', first, { place: 1, focal_chosen: 1, focal_x: 20, focal_y: 70 });

  const friend = await site.visitor().register();
  for (const [index, status] of ['approved', 'waiting', 'hidden'].entries()) {
    const photo = await jpegPhoto({ width: 30 + index, height: 30 });
    const writer = index === 0 ? friend : site.visitor();
    const memory = await sharePhotos(writer, memorial, `A memory left ${status}`, { 'lake.jpg': photo });
    await change('memories', memory, { status });
  }
  await sendTribute(friend, memorial, { intent: 'candle' });
  await letIn(owner, memorial, 'co-owner', friend);
  await setPagePassword(owner, memorial, 'biscuits');
  await site.worker.drain();
  return { site, owner, friend, memorial, original };
}

/** Also checks that the zip holds exactly the media that memorial.json names, with those checksums. */
async function download(person, path, folder = '') {
  const response = await person.get(path);
  expect(response.status).toBe(200);
  expect(Number(response.headers.get('content-length'))).toBe(response.bytes.length);
  const files = await unzip(response.bytes);
  const copy = memorialExportSchema.parse(JSON.parse(files.get(`${folder}memorial.json`).content));
  expect(String(files.get(`${folder}index.html`).content)).toContain(copy.pet.name);
  const named = itemsOf(copy).flatMap((item) => item.files);
  for (const file of named) {
    const { content } = files.get(folder + file.path);
    expect([content.length, sha256(content)]).toEqual([file.bytes, file.sha256]);
  }
  const media = [...files.keys()].filter((name) =>
    new RegExp(`^${folder}(album|memories|originals)/`).test(name),
  );
  expect(media.sort()).toEqual(named.map((file) => folder + file.path).sort());
  return { ...response, files, copy };
}

test('a complete copy holds the words, the album in order, every memory and the untouched originals', async () => {
  const { owner, memorial, original } = await fullMemorial();
  const { copy, files, headers } = await download(owner, `${memorial.path}/copy`);

  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="bella-complete-[\d-]+\.zip"$/);
  expect(copy).toMatchObject({
    form: 'complete',
    pet: { name: 'Bella', tribute: 'She loved the lake. 🐾' },
    settings: { privacy: 'unlisted', customUrl: 'quiet-address' },
    life: { favorites: { toy: 'Blue rope' }, milestones: [{ date: '2012', title: 'First swim' }] },
    counts: { candles: 1, flowers: 0 },
    album: [
      { filename: 'page.html', caption: 'Asleep', veiled: true, cover: false, focalPoint: null },
      { filename: 'OurGarden.jpg', date: '2015-06-01', cover: true, focalPoint: { x: 20, y: 70 } },
      { kind: 'video', durationMs: expect.any(Number) },
      { kind: 'audio' },
    ],
    memories: ['approved', 'waiting', 'hidden'].map((status) => ({ status, photos: [{ kind: 'photo' }] })),
  });
  expect(copy.album.flatMap((item) => item.files.map(({ path }) => path))).toEqual([
    'originals/album/0001-page.jpg',
    'album/0001.webp',
    'originals/album/0002-OurGarden.jpg',
    'album/0002.webp',
    'originals/album/0003-walk.mp4',
    'album/0003.mp4',
    'originals/album/0004-purr.mp3',
    'album/0004.mp3',
  ]);
  expect(sha256(files.get('originals/album/0002-OurGarden.jpg').content)).toBe(sha256(original));
});

test('a copy for sharing has no originals, file names, unlisted address or unpublished memories', async () => {
  const { owner, memorial } = await fullMemorial();
  const { copy, body } = await download(owner, `${memorial.path}/copy?form=sharing`);

  expect(itemsOf(copy).map(rolesOf)).toEqual([
    ['picture'],
    ['picture'],
    ['playable'],
    ['playable'],
    ['picture'],
  ]);
  expect(body).toContain('A memory left approved');
  const kept = ['OurGarden', 'test camera', '10:11:12', 'quiet-address', 'left waiting', 'left hidden'];
  expect(kept.filter((words) => body.includes(words))).toEqual([]);
});

test('switched-off sections stay in the complete copy and out of the one for sharing', async () => {
  const { owner, memorial } = await fullMemorial();
  const off = { showTimeline: 'off', showAudio: 'off', showFavorites: 'off', showTributes: 'off' };
  await edit(owner, memorial, off);
  const words = ['Blue rope', 'First swim', 'A memory left approved', 'audio/mpeg'];

  const complete = await download(owner, `${memorial.path}/copy`);
  expect(words.filter((word) => complete.body.includes(word))).toEqual(words);
  const sharing = await download(owner, `${memorial.path}/copy?form=sharing`);
  expect(words.filter((word) => sharing.body.includes(word))).toEqual([]);
});

test("no download holds a secret or another person's email address", async () => {
  const { site, owner, friend, memorial } = await fullMemorial();
  const columns = {
    memorials: ['password_hash'],
    memories: ['writer', 'fingerprint'],
    credentials: ['password'],
    sessions: ['token'],
    invitations: ['token_hash'],
    users: ['id'],
  };
  const secrets = [friend.email, site.platform.secret];
  for (const [table, names] of Object.entries(columns))
    for (const row of await rowsOf(site, table)) secrets.push(...names.map((name) => row[name]));

  for (const path of [`${memorial.path}/copy`, `${memorial.path}/copy?form=sharing`, '/account/copy']) {
    const { body } = await owner.get(path);
    expect(body).toContain('She loved the lake');
    expect(secrets.filter((secret) => body.includes(secret))).toEqual([]);
    expect(body.includes(owner.email)).toBe(path === '/account/copy');
  }
});

test("an account's download has its details, its drafts and a folder for each memorial that it owns", async () => {
  const { site, owner, memorial } = await plainMemorial({ tribute: 'The first Bella' });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await publish(owner, { tribute: 'The second Bella' });
  const draft = await saveDraft(owner, {
    petName: 'Max',
    tribute: 'Half a thought',
    birthDate: 'one spring',
  });
  await addPhoto(owner, draft, await jpegPhoto({ width: 40, height: 30 }), 'max.jpg');
  const neighbor = await site.visitor().register();
  const theirs = await publish(neighbor, { petName: 'Rex', tribute: 'Not ours', privacy: 'unlisted' });
  await letIn(neighbor, theirs, 'co-owner', owner);
  await shareMemory(owner, theirs, 'He met us at the gate');

  const { files, copy, body } = await download(owner, '/account/copy', 'memorials/bella/');
  const read = (path) => JSON.parse(files.get(path).content);
  expect(copy.pet.tribute).toBe('The first Bella');
  expect(read('memorials/bella-2/memorial.json').pet.tribute).toBe('The second Bella');
  expect(read('drafts/max/draft.json').fields).toMatchObject({
    tribute: 'Half a thought',
    birthDate: 'one spring',
  });
  expect(files.has('drafts/max/originals/album/0001-max.jpg')).toBe(true);
  expect(read('account.json')).toMatchObject({
    email: owner.email,
    memoriesWritten: [{ text: 'He met us at the gate' }],
  });
  expect(body).not.toContain('Not ours');
  expect((await owner.get('/account')).body).toContain('href="/account/copy"');
});

test('a copy with a thousand files has the length that it announced', async () => {
  const { site, owner, memorial } = await plainMemorial();
  await addPhoto(owner, memorial, await jpegPhoto({ width: 8, height: 8 }));
  await site.worker.drain();
  const [photo] = await rowsOf(site, 'media');
  const stored = await rowsOf(site, 'files');
  const keys = new Map();
  const photos = Array.from({ length: 499 }, (_, at) => ({
    ...photo,
    id: randomUUID(),
    sha256: `${at}`,
    position: at + 2,
  }));
  const files = photos.flatMap(({ id }) =>
    stored.map((file) => {
      const key = randomUUID();
      keys.set(key, file.key);
      return { ...file, key, media_id: id };
    }),
  );
  await site.db.insertInto('media').values(photos).execute();
  await site.db.insertInto('files').values(files).execute();
  const read = site.platform.files.read.bind(site.platform.files);
  vi.spyOn(site.platform.files, 'read').mockImplementation((key) => read(keys.get(key) ?? key));

  expect((await download(owner, `${memorial.path}/copy`)).copy.album).toHaveLength(500);
});

test('an abandoned download closes its file and opens no more', async () => {
  const { site, owner, memorial } = await plainMemorial();
  await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await site.worker.drain();
  // Larger than the buffers between the two ends.
  const bytes = 64 * 1024 * 1024;
  const { key } = (await rowsOf(site, 'files')).find(({ variant }) => variant === 'original');
  await site.platform.files.put(key, Buffer.alloc(bytes));
  await site.db.updateTable('files').set({ bytes }).where('key', '=', key).execute();
  const read = vi.spyOn(site.platform.files, 'read');

  const cookie = [...owner.cookies].map((pair) => pair.join('=')).join('; ');
  const response = await fetch(`${site.url}${memorial.path}/copy`, { headers: { cookie } });
  const reader = response.body.getReader();
  while (read.mock.calls.length === 0) await reader.read();
  await reader.cancel();

  const file = await read.mock.results[0].value;
  await expect.poll(() => file.closed, { timeout: 10_000 }).toBe(true);
  expect(file.bytesRead).toBeLessThan(bytes);
  expect(read).toHaveBeenCalledTimes(1);
});

test('a file that is gone fails the download, and the site carries on', async () => {
  const { site, owner, memorial } = await plainMemorial();
  await addPhoto(owner, memorial, await jpegPhoto({ width: 40, height: 30 }));
  await site.worker.drain();
  await site.platform.files.remove((await rowsOf(site, 'files'))[0].key);

  await expect(owner.get(`${memorial.path}/copy`)).rejects.toThrow();
  expect((await owner.get(`${memorial.path}/keepsakes`)).text).toContain('Download a copy');
});

test('an unknown form, a data request and a 61st download in an hour are refused with the reason', async () => {
  const { owner, memorial } = await plainMemorial();
  const path = `${memorial.path}/copy`;
  expect(await owner.get(`${path}?form=share`)).toMatchObject({
    status: 400,
    body: expect.stringContaining('"sharing"'),
  });
  for (const address of [path, '/account/copy'])
    expect((await owner.get(`${address}.data`)).status).toBe(406);

  for (let count = 0; count < 60; count++)
    expect((await owner.request(path, { method: 'HEAD' })).status).toBe(200);
  expect(await owner.get(path)).toMatchObject({ status: 429, body: expect.stringContaining('try again in') });
});
