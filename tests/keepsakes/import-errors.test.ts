import { afterAll, beforeAll, expect, test } from 'vitest';
import { addPhoto, filesOnDisk, publish, rowsOf, shareMemory } from '../support/memorials';
import { halfOf, jpegPhoto, svgFile } from '../support/photos';
import { openSite, startSite } from '../support/start-site';
import { downloadCopy, importForm, replaceBytes, sendCopy, sha256, zipOf } from './import-steps';

let site, good;

beforeAll(async () => {
  const home = await openSite();
  const owner = await home.visitor().register();
  const memorial = await publish(owner, { customUrl: 'bella' });
  for (const width of [60, 70]) await addPhoto(owner, memorial, await jpegPhoto({ width, height: 40 }));
  await shareMemory(owner, memorial, 'A good friend.');
  good = await downloadCopy(owner, memorial);
  await home.close();
  site = await openSite({ FFMPEG_PATH: 'off', GUEST_STORAGE_MB: '1' });
}, 60_000);
afterAll(() => site.close());

/** `last` is the original of the second photo, so the first is on disk by the time it is refused. */
function altered(change, options?) {
  const [copy, files] = [structuredClone(good.copy), { ...good.files }];
  delete files['memorial.json'];
  change({ copy, files, last: copy.album[1].files[0] });
  return zipOf({ 'memorial.json': JSON.stringify(copy), ...files }, options);
}

function withLastFile(content) {
  return altered(({ files, last }) => {
    files[last.path] = content;
    Object.assign(last, { bytes: content.length, sha256: sha256(content) });
  });
}

const withFile = (name, content) => altered(({ files }) => (files[name] = content));
const withCopy = (change) => altered(({ copy }) => change(copy));

async function claimingEntries(count) {
  const zip = await zipOf(good.files);
  zip.writeUInt16LE(count, zip.length - 12);
  return zip;
}

const refusals = [
  ['half of a zip', () => halfOf(good.zip), 'only part of it was saved'],
  ['a zip of something else', () => zipOf({ 'notes.txt': 'Milk' }), 'has no memorial.json'],
  ['JSON that is cut short', () => withFile('memorial.json', '{"format":'), 'damaged (memorial.json'],
  ['JSON of another program', () => withFile('memorial.json', '[]'), 'format and version'],
  ['JSON in Latin-1', () => withFile('memorial.json', Buffer.from('"é"', 'latin1')), 'save it as UTF-8'],
  ['JSON past its limit', () => withFile('memorial.json', Buffer.alloc(17 << 20, ' ')), 'larger than 16MB'],
  ['a newer version', () => withCopy((copy) => (copy.version = 2)), 'newer version'],
  ['a zip that lists too many entries', () => claimingEntries(50_001), 'more than 50,000 files'],
  [
    'too many memorials',
    () => zipOf(Object.fromEntries(Array.from({ length: 101 }, (_, n) => [`${n}/memorial.json`, '{}']))),
    'more than 100 memorials',
  ],
  [
    'a flipped letter in the JSON',
    async () => replaceBytes(await altered(() => null, { compress: false }), 'good friend', 'gold friend'),
    'memorial.json is damaged',
  ],
  [
    'an entry that climbs out of its folder',
    async () => replaceBytes(await withFile('xx/note', 'Hello'), 'xx/note', '../note'),
    'invalid relative path',
  ],
  [
    'two entries of one name',
    async () => replaceBytes(await withFile('memorial.jsom', '{}'), 'memorial.jsom', 'memorial.json'),
    'two files named',
  ],
  ['a path outside the zip', () => altered(({ last }) => (last.path = '../secret')), '../secret is missing'],
  ['a file of another size', () => altered(({ last }) => (last.bytes -= 1)), 'was changed after'],
  ['a wrong checksum', () => altered(({ last }) => (last.sha256 = sha256(''))), 'was changed after'],
  [
    'a wrong checksum of a sized copy',
    () => withCopy((copy) => (copy.album[1].files[1].sha256 = sha256(''))),
    'album/0002.webp is damaged',
  ],
  ['a drawing listed as a photo', () => withLastFile(svgFile()), 'not a photo, video or sound'],
  ['half of a photo', async () => withLastFile(halfOf(await jpegPhoto())), 'incomplete or damaged'],
  ['a photo past its limit', () => withLastFile(Buffer.alloc(51 << 20)), '50MB size limit'],
  ['a photo listed as a video', () => withCopy((copy) => (copy.album[1].kind = 'video')), 'not the video'],
  ['a field of the wrong type', () => withCopy((copy) => (copy.album[1].cover = 3)), 'album[1].cover'],
  ['a long tribute', () => withCopy((copy) => (copy.pet.tribute = 'a'.repeat(1001))), 'The tribute'],
  ['a day that never was', () => withCopy((copy) => (copy.pet.birthDate = '2021-02-30')), 'has 28 days'],
  ['a long caption', () => withCopy((copy) => (copy.album[0].caption = 'a'.repeat(301))), 'A caption'],
  ['a nameless memory', () => withCopy((copy) => (copy.memories[0].name = ' ')), 'memories[0]'],
  ['an unknown question', () => withCopy((copy) => (copy.life.answers.song = 'Jolene')), 'answer.song'],
  ['an impossible count', () => withCopy((copy) => (copy.counts.candles = 2 ** 31)), 'counts'],
  [
    'several memorials of which one is damaged',
    async () => {
      const copy = structuredClone(good.copy);
      copy.album[1].files[0].sha256 = sha256('');
      const folders = { a: good.files, b: { ...good.files, 'memorial.json': JSON.stringify(copy) } };
      const entries = Object.entries(folders).flatMap(([folder, files]) =>
        Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
      );
      return zipOf(Object.fromEntries(entries));
    },
    'b/originals/album/0002',
  ],
];

async function expectNothingLeft(target) {
  await target.worker.drain();
  for (const table of ['memorials', 'memorial_urls', 'lives', 'memories', 'media', 'files'])
    expect(await rowsOf(target, table), table).toEqual([]);
  expect(await filesOnDisk(target)).toEqual([]);
}

test.each(refusals)('%s is refused with the reason, and leaves nothing', async (_name, make, reason) => {
  const response = await sendCopy(await site.visitor().register(), await make());
  expect([response.status, response.json().message]).toEqual([422, expect.stringContaining(reason)]);
  await expectNothingLeft(site);
});

test('a copy past the allowance is refused before anything is unpacked, and so is one that swells', async () => {
  const guest = await site.visitor().continueAsGuest();
  const full = await sendCopy(guest, await withLastFile(Buffer.alloc(2 << 20)));
  expect(full.json().message).toContain('needs 2MB, and your storage allowance has 1MB left');
  const swelling = await altered(({ copy, files }) => {
    const picture = Object.assign(copy.album[1].files[1], { bytes: 25 << 20 });
    files[picture.path] = Buffer.alloc(picture.bytes);
  });
  expect((await sendCopy(guest, swelling)).json().message).toContain('unpack to more than');
  await expectNothingLeft(site);
});

test('a zip past the size limit is refused', async () => {
  const response = await sendCopy(await site.visitor().continueAsGuest(), Buffer.alloc(25 << 20));
  expect([response.status, response.json().message]).toEqual([413, expect.stringContaining('than 24MB')]);
  await expectNothingLeft(site);
});

test('a site that is short of disk space refuses a copy', async () => {
  const cramped = await startSite({ DISK_RESERVE_MB: '999999999' });
  const response = await sendCopy(await cramped.visitor().register(), await altered(() => null));
  expect([response.status, response.json().message]).toEqual([507, expect.stringContaining('disk space')]);
  await expectNothingLeft(cramped);
});

test('someone who is signed out imports nothing', async () => {
  const zip = await altered(() => null);
  expect((await sendCopy(site.visitor(), zip)).status).toBe(401);
  expect((await site.visitor().post('/dashboard/import', importForm(zip))).location).toContain('/login');
  await expectNothingLeft(site);
});

test('the twenty-first import in an hour has to wait', async () => {
  const owner = await site.visitor().register();
  for (let sent = 0; sent < 20; sent++) expect((await sendCopy(owner, 'x')).status).toBe(422);
  const response = await owner.post('/dashboard/import', importForm('x'));
  expect([response.status, response.headers.has('retry-after')]).toEqual([429, true]);
});
