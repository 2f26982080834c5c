import { randomUUID } from 'node:crypto';
import { parse } from 'node-html-parser';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { downloadCopy, importCopy, zipOf } from '../../keepsakes/import-steps';
import { letIn } from '../../support/family';
import { addPhoto, edit, rowsOf, scripted } from '../../support/memorials';
import { colorError, CORNERS, cornersOf, jpegPhoto } from '../../support/photos';
import { withMemorial } from '../../tributes/live/watch';
import { scene, variantsOf } from './scenes';

async function setUp() {
  const { site, owner, memorial } = await withMemorial({ privacy: 'public' });
  const visitor = site.visitor();
  let position = 100;
  return {
    site,
    owner,
    memorial,
    visitor,
    add: async (bytes) => (await addPhoto(owner, memorial, bytes)).id,
    change: (intent, item, fields = {}) => owner.post(`${memorial.path}/album`, { intent, item, ...fields }),
    /** The owner's page is never cached, so it shows rows that were seeded. */
    async featured() {
      const images = parse((await owner.get(memorial.path)).body).querySelectorAll('.composition img');
      return images.map((image) => /media\/([\w-]+)/.exec(image.getAttribute('src'))[1]);
    },
    async seed(dates, columns = {}) {
      const rows = dates.map((dated) => ({
        id: randomUUID(),
        memorial_id: memorial.id,
        collection: 'album',
        filename: 'seed.jpg',
        sha256: randomUUID(),
        width: 400,
        height: 300,
        color: '#888888',
        position: position++,
        created_at: new Date().toISOString(),
        dated,
        ...columns,
      }));
      await site.db.insertInto('media').values(rows).execute();
      return rows.map(({ id }) => id);
    },
  };
}

const yearsFrom = (first, count) => Array.from({ length: count }, (_, index) => String(first + index));

test('with no stars the page spreads across the years, without the main photo or the last days', async () => {
  const { seed, featured } = await setUp();
  const [main, ...puppy] = await seed(Array(300).fill('2008-06'));
  const later = await seed(yearsFrom(2009, 16));
  const [veiled] = await seed(['2025'], { veiled: 1 });

  const shown = await featured();
  expect(shown).toHaveLength(9);
  expect(shown.filter((id) => puppy.includes(id))).toHaveLength(1);
  expect(shown.slice(1)).toEqual(later.filter((_, index) => index % 2 === 1));
  expect([shown.includes(main), shown.includes(veiled)]).toEqual([false, false]);
});

test('stars lead, even the main photo or a veiled one, and setting one twice changes nothing', async () => {
  const { owner, memorial, seed, change, featured } = await setUp();
  const ids = await seed(yearsFrom(2005, 20));
  const [veiled] = await seed(['2001'], { veiled: 1 });
  for (const photo of [ids[17], ids[17], ids[0], veiled])
    expect((await owner.post(`${memorial.path}/photos`, { intent: 'star', photo }, scripted)).status).toBe(
      200,
    );
  // A veil is not what is shown large.
  expect((await featured()).slice(0, 3)).toEqual([ids[0], veiled, ids[17]]);

  const plain = await change('unstar', veiled);
  expect(plain.location).toBe(`${memorial.path}/album?choose=on&page=1#item-${veiled}`);
  await change('unstar', veiled);
  expect(await featured()).not.toContain(veiled);
  const screen = parse((await owner.get(`${memorial.path}/album?choose=on`)).body);
  expect(screen.querySelectorAll('[aria-pressed=true]')).toHaveLength(2);
  expect(screen.querySelector('a[href$="#photos"]').text).toBe('Done');
});

test('only owners star or frame, and only the pictures of that album', async () => {
  const { site, owner, memorial, visitor, seed, change } = await setUp();
  const [photo] = await seed(['2012']);
  const [sound] = await seed([null], { kind: 'audio' });
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  const before = await rowsOf(site, 'media');
  const frame = { x: '50', y: '50', zoom: '2' };
  const send = (person, form) =>
    person.post(`${memorial.path}/photos`, { photo, ...frame, ...form }, scripted);

  for (const intent of ['star', 'frame']) {
    for (const person of [aunt, visitor]) expect((await send(person, { intent })).status).toBe(404);
    for (const other of [sound, randomUUID()]) {
      expect((await send(owner, { intent, photo: other })).status).toBe(422);
      expect((await change(intent, other, frame)).status).toBe(422);
    }
  }
  for (const bad of [
    { zoom: '0.5' },
    { zoom: '9' },
    { x: '101' },
    { y: '-1' },
    { y: '' },
    { rotation: '90' },
  ])
    expect((await send(owner, { intent: 'frame', ...bad })).status).toBe(422);
  expect(await rowsOf(site, 'media')).toEqual(before);
  expect((await aunt.get(`${memorial.path}/album?choose=on`)).body).not.toContain('aria-pressed');
});

test('an album in the owner’s own order leads with its stars and then its first pictures', async () => {
  const { seed, change, featured } = await setUp();
  const ids = await seed(yearsFrom(2005, 20));
  await change('move', ids[15], { to: '1' });
  await change('star', ids[12]);
  expect(await featured()).toEqual([ids[12], ids[15], ...ids.slice(1, 8)]);
});

test('the viewer goes on from the page’s pictures through every other one, once', async () => {
  const { visitor, memorial, seed, featured } = await setUp();
  const ids = await seed(Array.from({ length: 130 }, (_, index) => String(2010 + (index % 13))));
  const first = await featured();
  const seen = [];
  for (const page of [1, 2, 3]) {
    const reply = (
      await visitor.get(`${memorial.path}/album/pictures?page=${page}&first=${first},%00`)
    ).json();
    expect(reply).toMatchObject({ start: seen.length, total: 130 });
    seen.push(...reply.photos.map(({ id }) => id));
  }
  expect(seen.slice(0, 9)).toEqual(first);
  expect(seen.toSorted()).toEqual(ids.toSorted());
});

test('near-duplicates are skipped, once a job has fingerprinted photos that were stored without', async () => {
  const { site, add, change, featured } = await setUp();
  const main = await add(await scene(1));
  const { first, variants } = await variantsOf(await scene(2));
  const burst = [];
  for (const bytes of [first, variants['shifted sideways'], variants.resized]) burst.push(await add(bytes));
  const others = [await add(await scene(3)), await add(await scene(4))];
  const skipsTheBurst = async () => {
    const shown = await featured();
    expect(shown.filter((id) => burst.includes(id))).toHaveLength(1);
    expect(shown.slice(1)).toEqual([...others, main]);
  };
  await skipsTheBurst();

  await site.worker.drain();
  await site.db.updateTable('media').set({ fingerprint: null }).execute();
  expect(await featured()).toHaveLength(6);
  for (let run = 0; run < 2; run++) {
    await site.db
      .updateTable('jobs')
      .set({ run_at: '2020-01-01T00:00:00.000Z' })
      .where('kind', '=', 'fingerprint-photos')
      .execute();
    await site.worker.drain();
    await skipsTheBurst();
  }

  const sideways = await add(await sharp(first).rotate(90).jpeg().toBuffer());
  expect(await featured()).toContain(sideways);
  await change('rotate', sideways, { rotation: '270' });
  expect(await featured()).toHaveLength(4);
});

test('a frame reaches the header, the card and the link preview, turns with the photo, and can be removed', async () => {
  const { owner, visitor, memorial, add, change } = await setUp();
  const photo = await add(await jpegPhoto({ width: 1200, height: 800 }));
  const header = async () =>
    parse((await visitor.get(memorial.path)).body)
      .querySelector('img[alt="Photo of Bella"]')
      .getAttribute('style');
  await change('frame', photo, { x: '75', y: '25', zoom: '2' });
  expect(await header()).toContain('left:-220%;top:0%;width:360%;height:200%');
  expect((await owner.get('/dashboard')).body).toContain('left:-118.75%;top:0%;width:225%;height:200%');
  const card = (await visitor.get(`${memorial.path}/share-card.jpg`)).bytes;
  const inArch = await sharp(card).extract({ left: 130, top: 200, width: 280, height: 300 }).toBuffer();
  expect(colorError(await cornersOf(inArch), Array(4).fill(CORNERS[1]))).toBeLessThan(16);
  const printed = (await owner.get(`${memorial.path}/print/frame/pages/1?width=480`)).bytes;
  const onPaper = await sharp(printed).extract({ left: 160, top: 160, width: 160, height: 160 }).toBuffer();
  expect(colorError(await cornersOf(onPaper), Array(4).fill(CORNERS[1]))).toBeLessThan(16);

  await change('rotate', photo, { rotation: '90' });
  const { photos } = (await owner.get(`${memorial.path}/photos`)).json();
  expect(photos[0].frame).toEqual({ x: 75, y: 75, zoom: 2 });
  await change('unframe', photo);
  expect(await header()).not.toContain('position');
});

test('a copy’s page has the stars and the frame, and a copy from before them still opens', async () => {
  const { site, owner, memorial, add, change } = await setUp();
  const ids = [];
  for (const seed of [1, 2, 3, 4]) ids.push(await add(await scene(seed)));
  await change('star', ids[3]);
  await change('frame', ids[0], { x: '30', y: '40', zoom: '1.5' });
  const { files, copy } = await downloadCopy(owner, memorial, 'sharing');
  const page = parse(String(files['index.html']));
  expect(page.querySelectorAll('.composition img').map((image) => image.getAttribute('src'))).toEqual(
    [4, 2, 3, 1].map((number) => `album/000${number}.webp`),
  );
  expect(page.querySelector('.arch img').getAttribute('src')).toBe('album/0001.webp');

  const older = JSON.stringify(copy, (key, value) =>
    ['starred', 'frame', 'featured'].includes(key) ? undefined : value,
  );
  const [{ id }] = await importCopy(owner, await zipOf({ ...files, 'memorial.json': older }));
  expect((await rowsOf(site, 'media')).filter((row) => row.memorial_id === id)).toMatchObject(
    Array(4).fill({ starred: 0, frame_zoom: null, fingerprint: expect.any(String) }),
  );
});

test('a saved photo is a JPEG with no location or file name, under the memorial’s access rule', async () => {
  const { owner, visitor, memorial } = await setUp();
  const { id, path } = await addPhoto(
    owner,
    memorial,
    await jpegPhoto({ gps: true, orientation: 6 }),
    'OurStreet.jpg',
  );
  const saved = await visitor.get(`${path}/photo.jpg`);
  const { format, width, exif } = await sharp(saved.bytes).metadata();
  expect({ format, width, exif }).toEqual({ format: 'jpeg', width: 640, exif: undefined });
  expect(colorError(await cornersOf(saved.bytes), CORNERS)).toBeLessThan(12);
  expect(saved.headers.get('content-disposition')).toMatch(
    new RegExp(`^attachment; .*''Bella-${id.slice(0, 6)}.jpg$`),
  );

  await edit(owner, memorial, { privacy: 'private' });
  const again = { 'if-none-match': saved.headers.get('etag') };
  expect((await visitor.get(`${path}/photo.jpg`, again)).status).toBe(404);
  expect((await owner.get(`${path}/photo.jpg`, again)).status).toBe(304);
});

test('the album has year headings unless the owner’s order mixes the years', async () => {
  const { owner, memorial, seed, change } = await setUp();
  const ids = await seed(['2011-03', '2011-09-01', '2014', null]);
  const headings = async () =>
    parse((await owner.get(`${memorial.path}/album`)).body)
      .querySelectorAll('main h2')
      .map(({ text }) => text);
  expect(await headings()).toEqual(['2011', '2014', 'No date']);
  await change('move', ids[2], { to: '2' });
  expect(await headings()).toEqual([]);
});

test('with no photos, only those who can add one are invited to', async () => {
  const { site, owner, visitor, memorial } = await setUp();
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  for (const person of [owner, aunt, visitor])
    expect((await person.get(memorial.path)).text.includes('Add photos of Bella')).toBe(person !== visitor);
});
