import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { withZip } from '~/features/keepsakes/import/open-zip.server';
import { readExports } from '~/features/keepsakes/import/read-exports.server';
import { withScratchFile } from '~/platform/storage/scratch.server';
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
  const zip = await zipOf(good.files, { forceZip64Format: true });
  zip.writeUInt32LE(count, zip.lastIndexOf('PK\x06\x06') + 32);
  return zip;
}

const refusals = [
  ['half of a zip', () => halfOf(good.zip), 'only part of it was saved'],
  ['a zip of something else', () => zipOf({ 'notes.txt': 'Milk' }), 'has no memorial.json'],
  ['JSON that is cut short', () => withFile('memorial.json', '{"format":'), 'damaged (memorial.json'],
  ['JSON of another program', () => withFile('memorial.json', '[]'), 'format and version'],
  ['JSON in Latin-1', () => withFile('memorial.json', Buffer.from('"é"', 'latin1')), 'save it as UTF-8'],
  ['JSON that swells', () => zipOf({ 'memorial.json': Buffer.alloc(17 << 20, ' ') }), 'than 100 times'],
  ['JSON that nests without end', () => withFile('memorial.json', '['.repeat(5_000_000)), 'One part of'],
  ['one endless memory', () => withCopy((copy) => (copy.memories[0].text = 'a'.repeat(5e6))), 'One part of'],
  [
    'a flood of empty memories',
    () => withCopy((copy) => (copy.memories = Array(1e6).fill({}))),
    'memories[0]',
  ],
  ['a newer version', () => withCopy((copy) => (copy.version = 2)), 'newer version'],
  ['a zip that lists too many entries', () => claimingEntries(250_001), 'more than 250,000 files'],
  [
    'too many memorials',
    () =>
      zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, n) => [`${n}/memorial.json`, '{}'])), {
        compress: false,
      }),
    'more than 5,000 memorials',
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
    copy.album = Array(50).fill(copy.album[1]);
  });
  expect((await sendCopy(guest, swelling)).json().message).toContain('unpack to more than');
  await expectNothingLeft(site);
});

test('a zip past the size limit is refused', async () => {
  const { cookies } = await site.visitor().continueAsGuest();
  const headers = {
    cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
    'content-type': 'multipart/form-data; boundary=x',
    'content-length': 2 ** 31,
  };
  const sending = request(`${site.url}/dashboard/import/upload`, { method: 'POST', headers });
  sending.write('--x');
  const [response] = await once(sending, 'response');
  const { message } = await json(response);
  sending.destroy();
  expect([response.statusCode, message]).toEqual([413, expect.stringContaining('larger than 1GB')]);
  await expectNothingLeft(site);
});

test('the memorials in a zip share one budget for their writings, and one for what stays in memory', async () => {
  const text = JSON.stringify(good.copy);
  const zip = await zipOf({ 'a/memorial.json': text, 'b/memorial.json': text });
  await withScratchFile(site.platform.config, async (path) => {
    writeFileSync(path, zip);
    const read = (folders, budget) => withZip(path, (opened) => readExports(opened, folders, budget));
    for (const [budget, reason] of [
      [{ writings: 1, keptCharacters: Infinity }, 'memories, replies and names'],
      [{ writings: Infinity, keptCharacters: text.length }, 'more photos and recordings'],
    ]) {
      expect(await read(['a/'], budget)).toHaveLength(1);
      await expect(read(['a/', 'b/'], budget)).rejects.toThrow(reason);
    }
  });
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
