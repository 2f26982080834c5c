import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { fixture } from '../media/recordings/steps';
import {
  addPhoto,
  edit,
  filesForm,
  filesOnDisk,
  noticeFor,
  publish,
  rowsOf,
  saveDraft,
  scripted,
  sendTribute,
  shareMemory,
  sharePhotos,
} from '../support/memorials';
import { colorError, cornersOf, jpegPhoto } from '../support/photos';
import { startSite } from '../support/start-site';
import { downloadCopy, importCopy, importForm, replaceBytes, sendCopy, sha256, zipOf } from './import-steps';

const sqlite = { DATABASE_URL: undefined };
const itemsOf = (copy) => [...copy.album, ...copy.memories.flatMap(({ photos }) => photos)];

async function emptySite(settings = {}) {
  const site = await startSite({ FFMPEG_PATH: 'off', ...settings });
  return { site, owner: await site.visitor().register() };
}

async function fullMemorial(settings = {}) {
  const { site, owner } = await emptySite(settings);
  const memorial = await publish(owner, {
    petName: 'Белла 🐾',
    privacy: 'public',
    guestPosts: 'open',
    customUrl: 'bella',
    birthDate: 'March 2010',
    passingDate: 'Feb 3, 2024',
    tribute: 'She loved the lake.\n\nAnd us.',
  });
  await edit(owner, memorial, {
    story: 'It began in the rain.',
    homecoming: 'May 2010',
    'favorite.toy': 'Blue rope',
    'answer.sleep': 'On the stairs',
    milestoneTitle: 'First swim',
    milestoneDate: '2012',
    showFavorites: 'off',
  });
  const garden = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ gps: true, takenOn: '2015-06-01T10:11:12' }),
  );
  const nap = await addPhoto(owner, memorial, await jpegPhoto({ width: 60, height: 40 }), 'nap.jpg');
  const last = await addPhoto(owner, memorial, await jpegPhoto({ width: 50, height: 40 }), 'last.jpg');
  for (const name of ['purr.mp3', 'walk.mp4'])
    await owner.post(`${memorial.path}/upload?album`, filesForm({ [name]: fixture(name) }), scripted);
  for (const change of [
    { intent: 'rotate', item: nap.id, rotation: '90' },
    { intent: 'describe', item: nap.id, caption: 'Asleep', date: 'June 2020' },
    { intent: 'move', item: nap.id, to: '1' },
    { intent: 'focus', item: garden.id, x: '20', y: '70' },
    { intent: 'cover', item: garden.id },
  ])
    await owner.post(`${memorial.path}/album`, change);
  await site.db.updateTable('media').set({ veiled: 1, from_family: 1 }).where('id', '=', last.id).execute();
  for (const [index, status] of ['approved', 'waiting', 'hidden'].entries()) {
    const photos = { 'lake.jpg': await jpegPhoto({ width: 30 + index, height: 30 }) };
    const { id } = await sharePhotos(site.visitor(), memorial, `A memory left ${status}`, photos);
    await site.db.updateTable('memories').set({ status }).where('id', '=', id).execute();
  }
  for (const intent of ['candle', 'candle', 'flower'])
    await sendTribute(site.visitor(), memorial, { intent, key: randomUUID() });
  await site.worker.drain();
  return { site, owner, memorial };
}

async function smallCopy() {
  const { site, owner } = await emptySite();
  const memorial = await publish(owner, { customUrl: 'bella', tribute: 'One line.\nAnother.' });
  await addPhoto(owner, memorial, await jpegPhoto({ width: 60, height: 40 }));
  return { site, owner, memorial, ...(await downloadCopy(owner, memorial)) };
}

/** A recording's playable copy is made anew, and its container may hold the time of that. */
function contentOf(copy) {
  const content = structuredClone({
    ...copy,
    exportedAt: null,
    settings: { ...copy.settings, privacy: null },
  });
  for (const { files } of itemsOf(content))
    for (const file of files) if (file.role === 'playable') file.sha256 = null;
  return content;
}

test('a full memorial moves to an empty site on the other database and back, with equal content and hashes', async () => {
  const home = await fullMemorial(sqlite);
  const first = await downloadCopy(home.owner, home.memorial);
  expect(first.copy).toMatchObject({ counts: { candles: 2, flowers: 1 }, life: { homecoming: '2010-05' } });
  expect(first.copy.album[0]).toMatchObject({ caption: 'Asleep', rotation: 90, date: '2020-06' });
  expect(itemsOf(first.copy)).toHaveLength(8);

  let { zip } = first;
  for (const settings of [{}, sqlite]) {
    const { site, owner } = await emptySite(settings);
    expect(Boolean(site.platform.config.DATABASE_URL)).toBe(
      settings !== sqlite && Boolean(process.env.TEST_DATABASE_URL),
    );
    const [memorial] = await importCopy(owner, zip);
    await site.worker.drain();
    const again = await downloadCopy(owner, memorial);

    expect(contentOf(again.copy)).toEqual(contentOf(first.copy));
    for (const file of itemsOf(first.copy).map(({ files }) => files.find(({ role }) => role === 'original')))
      expect(sha256(again.files[file.path])).toBe(file.sha256);
    expect(memorial.id).not.toBe(home.memorial.id);
    expect(again.copy.settings.privacy).toBe('private');
    expect((await owner.get('/memorial/bella')).text).toContain('A memory left approved');
    expect((await site.visitor().get(memorial.path)).body).not.toContain('Белла');
    expect((await filesOnDisk(site)).sort()).toHaveLength((await rowsOf(site, 'files')).length);
    expect((await rowsOf(site, 'jobs')).filter(({ kind }) => kind === 'remove-files')).toEqual([]);
    zip = again.zip;
  }
}, 90_000);

test('a copy for sharing imports, and its turned photo is not turned again', async () => {
  const { owner, memorial } = await fullMemorial();
  const shared = await downloadCopy(owner, memorial, 'sharing');
  const [imported] = await importCopy(owner, shared.zip);
  const { copy, files } = await downloadCopy(owner, imported, 'sharing');

  const shown = ({ kind, caption, date, cover, focalPoint }) => ({ kind, caption, date, cover, focalPoint });
  expect(itemsOf(copy).map(shown)).toEqual(itemsOf(shared.copy).map(shown));
  expect(copy.album[0]).toMatchObject({ width: 40, height: 60, rotation: 0 });
  const corners = await Promise.all([files, shared.files].map((held) => cornersOf(held['album/0001.webp'])));
  expect(colorError(...corners)).toBeLessThan(25);
}, 60_000);

test('a copy that was zipped again on a Mac or on Windows imports', async () => {
  const { site, owner, files, copy } = await smallCopy();
  const json = `\ufeff${JSON.stringify(copy, null, 2).replaceAll('\n', '\r\n')}`;
  const inFolder = (folder, held) =>
    Object.fromEntries(Object.entries(held).map(([name, content]) => [folder + name, content]));
  const mac = await zipOf({
    ...inFolder('Bella café/', files),
    'Bella café/.DS_Store': 'Finder',
    '__MACOSX/Bella café/._memorial.json': 'Finder',
    '__MACOSX/Bella café/memorial.json': 'Finder',
  });
  let windows = await zipOf(inFolder('Bella/', { ...files, 'memorial.json': json }));
  for (const name of Object.keys(files))
    windows = replaceBytes(windows, `Bella/${name}`, `Bella/${name}`.replaceAll('/', '\\'));
  const utf16 = await zipOf({ ...files, 'memorial.json': Buffer.from(json, 'utf16le') });
  const bigEndian = await zipOf({ ...files, 'memorial.json': Buffer.from(json, 'utf16le').swap16() });

  for (const zip of [mac, windows, utf16, bigEndian]) {
    const [imported] = await importCopy(owner, zip);
    await site.worker.drain();
    const again = (await downloadCopy(owner, imported)).copy;
    expect(again.pet).toEqual(copy.pet);
    expect(again.album[0].files[0]).toEqual(copy.album[0].files[0]);
  }
});

test('a custom URL that is taken stays with the memorial that has it', async () => {
  const { site, owner, memorial, zip } = await smallCopy();
  const [imported] = await importCopy(owner, zip);
  const urls = Object.fromEntries((await rowsOf(site, 'memorials')).map((row) => [row.id, row.custom_url]));
  expect(urls).toEqual({ [memorial.id]: 'bella', [imported.id]: null });
});

test('one form sent several times makes one memorial, and a fresh form makes another', async () => {
  const { zip } = await smallCopy();
  const { site, owner } = await emptySite();
  const key = randomUUID();
  const [one, other] = await Promise.all([importCopy(owner, zip, key), importCopy(owner, zip, key)]);
  expect([other, await importCopy(owner, zip, key)]).toEqual([one, one]);
  await site.worker.drain();
  expect(await rowsOf(site, 'memorials')).toHaveLength(1);
  expect(await filesOnDisk(site)).toHaveLength((await rowsOf(site, 'files')).length);
  expect(await importCopy(owner, zip)).not.toEqual(one);
});

test("an account's download imports every memorial, and says that its drafts are left out", async () => {
  const home = await smallCopy();
  await publish(home.owner, { petName: 'Max' });
  await saveDraft(home.owner, { petName: 'Unfinished' });
  const { site, owner } = await emptySite();
  await importCopy(owner, (await home.owner.get('/account/copy')).bytes);
  expect((await rowsOf(site, 'memorials')).map(({ name }) => name).sort()).toEqual(['Bella', 'Max']);
  expect(decodeURIComponent(owner.cookies.get('pawlight.notice'))).toContain('drafts are not imported');
});

test('the dashboard leads to a form that imports without scripts, and shows a refusal in place', async () => {
  const { zip } = await smallCopy();
  const { owner } = await emptySite();
  expect((await owner.get('/dashboard')).body).toContain('href="/dashboard/import"');
  const refused = await owner.post('/dashboard/import', importForm(Buffer.alloc(2_000_000)));
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining('This is not a zip file')]);

  expect((await owner.post('/dashboard/import', importForm(zip))).location).toBe('/dashboard');
  expect(noticeFor(owner)).toBe('Memorial Imported');
  expect((await owner.get('/dashboard')).body).toContain('href="/dashboard/import"');
});

test('a time with an offset is stored as the same moment in UTC', async () => {
  const { owner, files, copy } = await smallCopy();
  const json = JSON.stringify({ ...copy, publishedAt: '2021-03-04T05:30:00+05:30' });
  const [imported] = await importCopy(owner, await zipOf({ ...files, 'memorial.json': json }));
  expect((await downloadCopy(owner, imported)).copy.publishedAt).toBe('2021-03-04T00:00:00.000Z');
});

test('imported words have a cap the size of the allowance, which adds up and which files do not use', async () => {
  const { site, owner } = await emptySite({ ACCOUNT_STORAGE_MB: '1' });
  const memorial = await publish(owner);
  await shareMemory(owner, memorial, 'é'.repeat(2000));
  const { copy, files } = await downloadCopy(owner, memorial);
  const withMemories = (count) => {
    const memories = Array(count).fill(copy.memories[0]);
    return zipOf({ ...files, 'memorial.json': JSON.stringify({ ...copy, memories }) });
  };
  const expectRefused = async (count) => {
    const before = (await rowsOf(site, 'memories')).length;
    const response = await sendCopy(owner, await withMemories(count));
    expect([response.status, response.json().message]).toEqual([
      422,
      expect.stringMatching(/^The words in this copy need .* left for imported words/),
    ]);
    expect(await rowsOf(site, 'memories')).toHaveLength(before);
  };
  await addPhoto(owner, memorial, await jpegPhoto({ width: 60, height: 40 }));
  await site.db
    .updateTable('media')
    .set({ bytes: 2 ** 20 })
    .execute();

  await expectRefused(250);
  await importCopy(owner, await withMemories(120));
  await expectRefused(120);
  await importCopy(owner, await withMemories(60));
  await importCopy(await site.visitor().register(), await withMemories(120));
  await shareMemory(owner, memorial, 'There is always room to write.');
});
