import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { letIn } from '../../support/family';
import { addPhoto, filesOnDisk, publish, rowsOf, scripted } from '../../support/memorials';
import { heicPhoto } from '../../support/heif-photos';
import { animatedGif, colorError, CORNERS, cornersOf, jpegPhoto, picture } from '../../support/photos';
import { startSite } from '../../support/start-site';

async function setUp() {
  const site = await startSite();
  const owner = await site.visitor().register();
  const memorial = await publish(owner, { privacy: 'public' });
  const visitor = site.visitor();
  const album = `${memorial.path}/album`;
  let width = 400;
  return {
    site,
    owner,
    memorial,
    visitor,
    album,
    add: async (options = {}, who = owner) =>
      (await addPhoto(who, memorial, await jpegPhoto({ width: ++width, height: 300, ...options }))).id,
    change: (intent, item, fields = {}) => owner.post(album, { intent, item, ...fields }),
    pictures: async (query = '') => (await visitor.get(`${album}/pictures${query}`)).json(),
    order: async () => (await visitor.get(`${album}/pictures`)).json().photos.map(({ id }) => id),
    async seed(count, columns = {}) {
      const rows = Array.from({ length: count }, (_, index) => ({
        id: randomUUID(),
        memorial_id: memorial.id,
        collection: 'album',
        filename: `seed${index}.jpg`,
        sha256: randomUUID(),
        width: 400,
        height: 300,
        color: '#888888',
        position: 100 + index,
        created_at: new Date().toISOString(),
        ...columns,
      }));
      await site.db.insertInto('media').values(rows).execute();
      return rows.map(({ id }) => id);
    },
  };
}

test('the album keeps to date order until the owner moves something, and can be put back', async () => {
  const { add, change, order } = await setUp();
  const scan = await add();
  const evening = await add({ takenOn: '2019-05-04T19:00:00' });
  const morning = await add({ takenOn: '2019-05-04T08:00:00' });
  const puppy = await add({ takenOn: '2011-03-02T12:00:00' });
  expect(await order()).toEqual([puppy, morning, evening, scan]);

  await change('describe', scan, { date: '2015' });
  await change('move', puppy, { to: 'earlier' });
  const early = await add({ takenOn: '2010-01-01T12:00:00' });
  expect(await order()).toEqual([early, puppy, scan, morning, evening]);

  await change('move', evening, { to: '1' });
  await change('move', early, { to: 'later' });
  const earliest = await add({ takenOn: '2009-01-01T12:00:00' });
  expect(await order()).toEqual([evening, puppy, early, scan, morning, earliest]);

  await change('sort', '');
  expect(await order()).toEqual([earliest, early, puppy, scan, morning, evening]);
});

test('a caption is the alternative text, and a refused one stays in the form with its reason', async () => {
  const { add, owner, visitor, album, change, pictures } = await setUp();
  const item = await add();
  await change('describe', item, { caption: 'At the <lake>\0', date: 'March 2011' });
  expect((await visitor.get(album)).body).toContain('alt="At the &lt;lake&gt;"');

  for (const [fields, reason] of [
    [{ caption: 'a'.repeat(301) }, 'A caption can be up to 300 characters.'],
    [{ date: '2999' }, 'That date is in the future.'],
    [{ date: '03/04/2020' }, 'Do you mean'],
    [{ date: 'one summer' }, 'We couldn’t read that date.'],
  ]) {
    const typed = { caption: 'New words', ...fields };
    const refused = await owner.post(`${album}?edit=${item}`, { intent: 'describe', item, ...typed });
    expect(refused.status).toBe(422);
    expect(refused.text).toContain(reason);
    expect(refused.text).toContain(typed.caption);
  }
  expect((await pictures()).photos[0]).toMatchObject({ caption: 'At the <lake>', dated: '2011-03' });
});

test('a change that makes no sense, or names another memorial’s photo, is refused', async () => {
  const { site, owner, add, seed, change } = await setUp();
  const own = await add();
  const [video] = await seed(1, { kind: 'video' });
  const other = await addPhoto(owner, await publish(owner), await jpegPhoto());
  const described = async () => (await rowsOf(site, 'media')).map((row) => JSON.stringify(row)).sort();
  const before = await described();
  for (const request of [
    ['remove', other.id],
    ['cover', video],
    ['rotate', own, { rotation: '45' }],
    ['focus', own, { x: '101', y: '5' }],
    ['move', own, { to: 'the top' }],
    ['constructor', own],
  ])
    expect((await change(...request)).status).toBe(422);
  expect(await described()).toEqual(before);
});

test('a rotation reaches every size that visitors get, and leaves the original as it was', async () => {
  const { site, owner, visitor, memorial, album, change, pictures } = await setUp();
  const original = await jpegPhoto({ width: 1200, height: 800, orientation: 6 });
  const { id, path } = await addPhoto(owner, memorial, original);
  const etag = (await visitor.get(`${path}/320.webp`)).headers.get('etag');
  await change('focus', id, { x: '10', y: '30' });
  await change('rotate', id, { rotation: '90' });
  await change('rotate', id, { rotation: '90' });

  const turned = [CORNERS[2], CORNERS[0], CORNERS[3], CORNERS[1]];
  const atOnce = await visitor.get(`${path}/320.webp`, { 'if-none-match': etag });
  expect(colorError(await cornersOf(atOnce.bytes), turned)).toBeLessThan(12);
  expect((await pictures()).photos[0]).toMatchObject({ width: 800, height: 1200, focal: { x: 70, y: 10 } });
  expect((await visitor.get(album)).body).toContain(`${path}/800.webp?turned=90`);

  const variants = async () => (await rowsOf(site, 'files')).map(({ variant }) => variant).sort();
  await expect
    .poll(variants, { timeout: 30_000 })
    .toEqual(['160.webp', '320.webp', '480.webp', '640.webp', '800.webp', 'original']);
  await expect.poll(() => filesOnDisk(site), { timeout: 30_000 }).toHaveLength(6);
  const small = (await visitor.get(`${path}/320.webp`)).bytes;
  expect(await sharp(small).metadata()).toMatchObject({ width: 320, height: 480 });
  expect(colorError(await cornersOf(small), turned)).toBeLessThan(12);
  expect((await owner.get(`${path}/original`)).bytes.equals(original)).toBe(true);

  await change('rotate', id, { rotation: '0' });
  expect(colorError(await cornersOf((await visitor.get(`${path}/320.webp`)).bytes), CORNERS)).toBeLessThan(
    12,
  );
});

test('a rotated animation keeps its frames and their timing, and HEIC and gray photos turn too', async () => {
  const { owner, visitor, memorial, change } = await setUp();
  const rotated = async (file, rotation) => {
    const { id, path } = await addPhoto(owner, memorial, file);
    await change('rotate', id, { rotation });
    return (await visitor.get(`${path}/320.webp`)).bytes;
  };
  const animation = await rotated(await animatedGif(), '270');
  expect(await sharp(animation).metadata()).toMatchObject({
    width: 80,
    height: 120,
    pages: 4,
    delay: [200, 200, 200, 200],
  });
  for (const frame of [0, 1, 2, 3])
    expect(colorError(await cornersOf(animation, frame), [CORNERS[frame]])).toBeLessThan(12);

  expect(await sharp(await rotated(heicPhoto(), '90')).metadata()).toMatchObject({ width: 64, height: 128 });
  const gray = await picture({ width: 90, height: 60 }).toColourspace('grey16').png().toBuffer();
  expect(await sharp(await rotated(gray, '180')).metadata()).toMatchObject({ width: 90, height: 60 });
});

test('the page, its preview, the card and the edit form agree on the cover', async () => {
  const { owner, visitor, memorial, add, change } = await setUp();
  const first = await add({ takenOn: '2020-01-01T12:00:00' });
  const second = await add({ takenOn: '2010-01-01T12:00:00' });
  const third = await add({ width: 300, height: 900 });
  // A share card's address is a hash of what it shows.
  const shareCards = [];
  const covers = async () => {
    const page = (await visitor.get(memorial.path)).body;
    shareCards.push(/og:image" content="([^"]*)/.exec(page)[1]);
    return [
      /<img[^>]*alt="Photo of Bella[^>]*/.exec(page)[0],
      (await owner.get('/dashboard')).body,
      (await owner.get(`${memorial.path}/edit`)).body,
    ].map((html) => /\/media\/([\w-]+)/.exec(html)[1]);
  };
  expect(await covers()).toEqual(Array(3).fill(first));
  await owner.post(`${memorial.path}/photos`, { intent: 'main', photo: second }, scripted);
  expect(await covers()).toEqual(Array(3).fill(second));
  await change('cover', third);
  expect(await covers()).toEqual(Array(3).fill(third));

  await change('focus', third, { x: '50', y: '20' });
  expect((await owner.get('/dashboard')).body).toContain('object-position:50% 10%');
  expect((await visitor.get(memorial.path)).body).not.toContain('object-position');
  await change('unfocus', third);
  expect((await owner.get('/dashboard')).body).not.toContain('object-position');

  await change('remove', third);
  expect(await covers()).toEqual(Array(3).fill(first));
  expect(shareCards.map((address) => shareCards.indexOf(address))).toEqual([0, 1, 2, 0]);
});

test('with 1,000 photos the memorial carries nine and the edit form a dozen, and the album is paged', async () => {
  const { owner, visitor, memorial, album, seed, change, pictures } = await setUp();
  const ids = await seed(1000);
  const named = ({ body }) => ids.filter((id) => body.includes(id));
  const page = await visitor.get(memorial.path);
  expect(named(page)).toHaveLength(1 + 9);
  expect(page.text).toContain('See all 1,000 in the album');
  expect(named(await owner.get(`${memorial.path}/edit`))).toEqual([ids[0], ...ids.slice(-11)]);

  expect(named(await owner.get(`${memorial.path}/photos?page=2`))).toEqual(ids.slice(60, 120));

  const second = await visitor.get(`${album}?page=2`);
  expect(named(second)).toEqual(ids.slice(60, 120));
  expect(second.body).toContain(`href="${album}?page=3"`);
  expect((await pictures('?page=1e99')).start).toBe(960);
  expect((await pictures('?page=none')).start).toBe(0);

  const moved = await change('move', ids[0], { to: '61', follow: 'on' });
  expect(moved.location).toBe(`${album}?arrange=on&page=2`);
  expect((await pictures('?page=2')).photos.map(({ id }) => id)).toEqual([ids[0], ...ids.slice(61, 120)]);
});

test('videos are listed among the photos but not for the slideshow, and sounds only for owners', async () => {
  const { owner, visitor, album, add, seed, change, pictures } = await setUp();
  const photo = await add();
  const [video] = await seed(1, { kind: 'video', dated: '2012' });
  const [sound] = await seed(1, { kind: 'audio' });
  expect(await pictures()).toMatchObject({ total: 2, stills: 1, photos: [{ id: video }, { id: photo }] });
  expect(await pictures('?stills=on')).toMatchObject({ total: 1, photos: [{ id: photo }] });

  await change('describe', sound, { caption: 'Her purr' });
  expect((await owner.get(album)).text).toContain('Her purr');
  expect((await visitor.get(album)).body).not.toContain(sound);
  await change('remove', sound);
  expect((await owner.get(album)).body).not.toContain(sound);
});

test('only owners are told what came from family, its name, and the allowance', async () => {
  const { site, owner, memorial, visitor, album, add } = await setUp();
  const aunt = await letIn(owner, memorial, 'family', site.visitor());
  await add();
  const item = await add({}, aunt);
  expect((await owner.get(`${album}?arrange=on`)).text.match(/From family/g)).toHaveLength(1);
  expect((await owner.get(album)).text).toContain('of your 10GB');

  for (const person of [aunt, visitor]) {
    const { body, text } = await person.get(`${album}?arrange=on&edit=${item}`);
    expect(body).not.toMatch(/fromFamily|of your 10GB/);
    // The aunt is told the name of her own file alone.
    expect(text.match(/photo\.jpg/g) ?? []).toHaveLength(person === aunt ? 1 : 0);
    expect(body.includes('photo.jpg')).toBe(person === aunt);
    expect(text.includes('Add photos, videos or sound')).toBe(person === aunt);
  }
});
