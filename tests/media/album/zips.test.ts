import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { letIn } from '../../support/family';
import {
  filesForm,
  filesOnDisk,
  memoryForm,
  publish,
  rowsOf,
  saveDraft,
  scripted,
  sendTribute,
  upload,
} from '../../support/memorials';
import { halfOf, jpegPhoto } from '../../support/photos';
import { startSite } from '../../support/start-site';
import { makeZip, numberedPhoto, numberedPhotos, takeoutSideFile } from '../../support/zips';

const megabyte = 1024 * 1024;
const purr = readFileSync(new URL('../recordings/fixtures/purr.mp3', import.meta.url));

async function setUp(settings = {}, make = publish) {
  const site = await startSite(settings);
  const owner = await site.visitor().register();
  const memorial = await make(owner);
  const add = async (zip, who = owner, name = 'photos.zip') =>
    (await who.post(`${memorial.path}/upload?album`, filesForm({ [name]: zip }), scripted)).json().results[0];
  const begin = async (bytes) =>
    (await owner.post(`${memorial.path}/uploads`, { name: 'photos.zip', bytes: String(bytes) })).json();
  /** Sends uneven parts, so that entries and the directory lie across them. */
  async function sendParts(zip) {
    const { url } = await begin(zip.length);
    const cuts = [0, 11, zip.length >> 1, zip.length - 30, zip.length];
    for (const [index, start] of cuts.slice(0, -1).entries()) {
      const headers = { 'content-type': 'application/offset+octet-stream', 'upload-offset': String(start) };
      await owner.request(url, { method: 'PATCH', headers, body: zip.subarray(start, cuts[index + 1]) });
    }
    return url;
  }
  async function finishInSteps(url, query = '') {
    for (;;) {
      const answer = (await owner.post(`${url}?steps${query}`)).json();
      if (!answer.unfinished) return answer;
    }
  }
  const album = async () => (await rowsOf(site, 'media')).sort((one, other) => one.position - other.position);
  const names = async () => (await album()).map(({ filename }) => filename);
  return { site, owner, memorial, add, begin, sendParts, finishInSteps, album, names };
}

/** Changes an entry's record in the zip's directory, which begins 46 bytes before its name. */
function withRecord(zip, name, change) {
  const copy = Buffer.from(zip);
  change(copy.subarray(copy.lastIndexOf(name) - 46));
  return copy;
}
const encrypted = (record) => (record[8] |= 1);
const renamed = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

test("Takeout's photos and sounds are added once each, without its side files or its trash", async () => {
  const { add, names } = await setUp();
  const folder = 'Takeout/Google Photos';
  const zip = await makeZip({
    'Takeout/archive_browser.html': '<html>',
    [`${folder}/Bella/metadata.json`]: '{}',
    [`${folder}/Bella/beach.jpg`]: await numberedPhoto(1),
    [`${folder}/Bella/beach.AAE`]: '<plist>',
    [`${folder}/Bella/purr.mp3`]: purr,
    [`${folder}/Bella/Thumbs.db`]: 'x',
    [`${folder}/Bella/.DS_Store`]: 'x',
    [`${folder}/Photos from 2019/beach.jpg`]: await numberedPhoto(1),
    [`${folder}/Photos from 2019/no extension`]: await numberedPhoto(2),
    [`${folder}/Trash/blurred.jpg`]: await numberedPhoto(3),
    [`${folder}/Roskakori/sumea.jpg`]: await numberedPhoto(4),
    [`${folder}/Roskakori/sumea.jpg.json`]: '{"trashed":true}',
    [`__MACOSX/${folder}/Bella/._beach.jpg`]: 'x',
  });
  expect(await add(zip, undefined, 'named-wrongly.jpg')).toMatchObject({
    photo: { filename: 'beach.jpg' },
    duplicate: false,
    zip: { added: 3, duplicates: 0, leftOut: 2, refusals: [] },
  });
  expect(await add(zip)).toMatchObject({ duplicate: true, zip: { added: 0, duplicates: 3 } });
  expect(await names()).toEqual(['beach.jpg', 'purr.mp3', 'noextension']);
});

test('side files date what has no date of its own, and their location is not kept', async () => {
  const { add, album } = await setUp();
  await add(
    await makeZip({
      'Album/a.jpg': await numberedPhoto(1),
      'Year/a.jpg': await numberedPhoto(1),
      'Year/a.jpg.supplemental-metadata.json': takeoutSideFile('2019-07-14T10:00:00Z'),
      'Year/b.jpg': await jpegPhoto({ takenOn: '2012:03:04 05:06:07' }),
      'Year/b.jpg.json': takeoutSideFile('2012-03-03T20:06:07Z'),
      'Year/20201224_201500.jpg': await numberedPhoto(2),
      'Year/20201224_201500.jpg.json': takeoutSideFile('2020-12-25T04:15:00Z'),
      'iCloud/Photos/c.jpg': await numberedPhoto(3),
      'iCloud/Photos/d.jpg': await numberedPhoto(4),
      'iCloud/Recently Deleted/e.jpg': await numberedPhoto(5),
      'iCloud/Photos/Photo Details.csv':
        'imgName,hidden,deleted,originalCreationDate\nc.jpg,no,no,"Saturday June 4,2022 12:11 PM GMT"\nd.jpg,yes,no,',
    }),
  );
  const rows = await album();
  expect(Object.fromEntries(rows.map(({ filename, dated }) => [filename, dated]))).toEqual({
    'a.jpg': '2019-07-14',
    'b.jpg': '2012-03-04',
    '20201224201500.jpg': '2020-12-24',
    'c.jpg': '2022-06-04',
  });
  expect(JSON.stringify(rows)).not.toContain('51.507');
});

test.each(['whole', 'in parts'])(
  'each bad file in a zip sent %s is named, and the rest are added',
  async (how) => {
    const { add, sendParts, finishInSteps, names } = await setUp();
    let zip = await makeZip({
      'a-half.jpg': halfOf(await jpegPhoto({ noisy: true, width: 300, height: 200 })),
      'b-checksum.jpg': await numberedPhoto(1),
      'c-understated.jpg': Buffer.alloc(megabyte),
      'd-huge.jpg': 'x',
      'e-inner.zip': await makeZip(await numberedPhotos(1)),
      'f-locked.jpg': await numberedPhoto(2),
      'good.jpg': await numberedPhoto(3),
    });
    zip = withRecord(zip, 'b-checksum.jpg', (record) => (record[16] ^= 1));
    zip = withRecord(zip, 'c-understated.jpg', (record) => record.writeUInt32LE(100, 24));
    zip = withRecord(zip, 'd-huge.jpg', (record) => record.writeUInt32LE(900 * megabyte, 24));
    zip = withRecord(zip, 'f-locked.jpg', encrypted);

    const result = await (how === 'whole' ? add(zip) : finishInSteps(await sendParts(zip)));
    expect(result.zip.refusals).toEqual([
      expect.stringContaining('a-half.jpg is incomplete or damaged'),
      expect.stringContaining('b-checksum.jpg is incomplete or damaged'),
      expect.stringContaining('c-understated.jpg is incomplete or damaged'),
      'd-huge.jpg exceeds the 50MB size limit.',
      expect.stringContaining('e-inner.zip is a zip inside the zip'),
      expect.stringContaining('f-locked.jpg is protected by a password'),
    ]);
    expect(await names()).toEqual(['good.jpg']);
  },
);

test('a zip that cannot be used says why, and leaves nothing behind', async () => {
  const { site, add, sendParts, finishInSteps } = await setUp();
  const photo = await numberedPhoto(1);
  const good = await makeZip({ 'aa/film.mp4': photo });
  for (const [zip, reason] of [
    [await makeZip({ 'notes.txt': 'Buy dog food' }), 'photos.zip has no photos, videos or sound in it.'],
    [halfOf(good), 'is a zip that is incomplete or damaged'],
    [renamed(good, 'aa/film', '../film'), 'is a zip that is incomplete or damaged'],
    [withRecord(good, 'aa/film.mp4', encrypted), 'photos.zip is protected by a password'],
    [
      withRecord(good, 'aa/film.mp4', (record) => record.writeUInt32LE(900 * megabyte, 24)),
      'unpacks to far more',
    ],
    [Buffer.from(good).fill(0xf0, good.length - 14, good.length - 10), 'holds more than 50,000 files'],
    [await makeZip({ '[Content_Types].xml': '<Types/>', 'word/media/image1.jpeg': photo }), 'is a document'],
    [await makeZip({ 'bella/memorial.json': '{}', 'bella/photos/1.jpg': photo }), 'Import a downloaded copy'],
  ]) {
    expect((await add(zip)).refusal.description).toContain(reason);
    expect((await finishInSteps(await sendParts(zip))).refusal.description).toContain(reason);
  }
  expect((await add(await makeZip({}))).refusal.description).toContain('has no photos');
  expect(await filesOnDisk(site)).toEqual([]);
});

test('a folder named "/", a repeated name and an unmarked UTF-8 name do not spoil a zip', async () => {
  const { add } = await setUp();
  const { '1.jpg': first, '2.jpg': second } = await numberedPhotos(2);
  let zip = await makeZip({ 'one.jpg': first, 'two.jpg': second, 'Zoë.jpg': 'Not a picture', Q: '' });
  zip = withRecord(renamed(zip, 'two.jpg', 'one.jpg'), 'Zoë.jpg', (record) => (record[9] = 0));
  zip[zip.lastIndexOf('PK\x01\x02') + 46] = '/'.charCodeAt(0);
  expect((await add(zip)).zip).toMatchObject({
    added: 2,
    refusals: [expect.stringMatching(/^Zoë.jpg is not/)],
  });
});

test('a full allowance stops the zip, and is said once', async () => {
  const { add, begin, names } = await setUp({ ACCOUNT_STORAGE_MB: '1' });
  const files = Object.entries(await numberedPhotos(4)).map(([name, photo]) => [
    name,
    Buffer.concat([photo], 400_000),
  ]);
  expect((await add(await makeZip(Object.fromEntries(files)))).zip).toMatchObject({
    total: 4,
    done: 2,
    refusals: [],
    stopped: expect.stringContaining('3.jpg does not fit in the 1MB storage allowance'),
  });
  expect(await names()).toEqual(['1.jpg', '2.jpg']);

  expect((await add(files[3][1], undefined, '4.jpg')).refusal.code).toBe('no-room');

  expect((await begin(megabyte)).refusal).toBeUndefined();
  expect((await begin(megabyte + 1)).refusal.description).toContain('larger than the whole 1MB');
  expect((await begin(4096 * megabyte + 1)).refusal.description).toContain('4GB size limit for a zip');
});

test.each(['whole', 'in parts'])('a crowded zip sent %s lets another have a turn', async (how) => {
  const { owner, add, sendParts, names } = await setUp();
  const crowd = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`${index}.txt`, '']));
  const crowded = (files) => makeZip({ ...crowd, ...files }, { compress: false });
  const long = await crowded(await numberedPhotos(45));
  const short = await crowded({ 'other.jpg': await numberedPhoto(99) });

  const url = await sendParts(long);
  const first = how === 'whole' ? add(long) : owner.post(url).then((response) => response.json());
  await expect.poll(names, { timeout: 20_000 }).toContain('1.jpg');
  await add(short);
  expect((await first).zip).toMatchObject({ added: 45, duplicates: 0 });
  expect((await names()).at(-1)).toBe('45.jpg');
});

test('what family add from a zip is marked as theirs', async () => {
  const { site, owner, memorial, add, album } = await setUp();
  await add(await makeZip(await numberedPhotos(2)), await letIn(owner, memorial, 'family', site.visitor()));
  expect(await album()).toMatchObject(Array(2).fill({ from_family: 1, writer: expect.any(String) }));
});

test('a form without scripts is told what became of its zips', async () => {
  const { owner, memorial } = await setUp();
  const form = filesForm({
    'one.zip': await makeZip(await numberedPhotos(2)),
    'two.zip': await makeZip({ 'a.jpg': await numberedPhoto(3), 'b.jpg': 'Not a picture' }),
  });
  const { location } = await owner.post(`${memorial.path}/upload?album`, form);
  const { body } = await owner.get(location);
  expect(body).toContain('2 files added from one.zip');
  expect(body).toContain('1 file added from two.zip. b.jpg is not a photo');
});

test("the wizard takes a zip's photos up to its ten", async () => {
  const { owner, memorial, sendParts, finishInSteps, album } = await setUp({}, saveDraft);
  const zip = await makeZip({ '0.mp3': purr, ...(await numberedPhotos(12)) });
  const stopped = expect.stringContaining('add the same zip in the album');
  expect((await finishInSteps(await sendParts(zip), '&photos')).zip).toMatchObject({
    added: 10,
    recordingsLeftOut: 1,
    stopped,
  });
  expect(await upload(owner, memorial, { 'photos.zip': zip })).toMatchObject([
    { zip: { added: 0, stopped } },
  ]);
  expect(await album()).toHaveLength(10);
});

test('a memory says what to do with a zip', async () => {
  const { owner, memorial } = await setUp();
  const form = memoryForm('She loved the sea.', { 'photos.zip': await makeZip(await numberedPhotos(1)) });
  expect((await sendTribute(owner, memorial, form)).body).toContain('which a memory cannot hold');
});

describe('a zip sent in parts', () => {
  test('is unpacked in steps, which repeated requests neither double nor miscount', async () => {
    const { site, owner, sendParts, finishInSteps, names } = await setUp();
    const files = await numberedPhotos(23);
    const url = await sendParts(await makeZip(files));

    const first = (await owner.post(`${url}?steps`)).json();
    expect(first).toMatchObject({ unfinished: true, zip: { total: 23 } });
    expect(await names()).toHaveLength(first.zip.done);

    const [one, other] = await Promise.all([finishInSteps(url), finishInSteps(url)]);
    expect(one.zip).toMatchObject({ done: 23, added: 23, duplicates: 0 });
    expect(other).toEqual(one);
    expect(await names()).toEqual(Object.keys(files));
    expect(await rowsOf(site, 'uploads')).toMatchObject([{ parts: '[]', unpacking: null }]);
  });

  test('counts each file toward the rate, and goes on afterward, for a client that takes no steps too', async () => {
    const { site, owner, sendParts, names } = await setUp();
    const url = await sendParts(await makeZip(await numberedPhotos(3), { compress: false }));
    const setHits = (hits) =>
      site.db.updateTable('rate_limits').set({ hits }).where('key', 'like', 'upload:%').execute();

    await setHits(4998);
    expect((await owner.post(`${url}?steps`)).status).toBe(429);
    expect(await names()).toEqual(['1.jpg', '2.jpg']);
    await setHits(0);
    expect((await owner.post(url)).json()).toMatchObject({
      photo: { filename: '1.jpg' },
      duplicate: false,
      zip: { added: 3, duplicates: 0 },
    });
  });
});
